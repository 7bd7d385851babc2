#pragma once

#include "core/grid/cost.h"
#include "core/search/options.h"

#include <cmath>

namespace wayfront {

/// An estimate of the cost of covering an offset. Every kind is a blend of the offset's sides, longest
/// first, and its straight-line length. Where only stairs join levels, each level adds a step to that.
class Heuristic {
public:
    /// `kind` is not Auto.
    Heuristic(HeuristicKind kind, Moves moves, double weight = 1);

    Cost operator()(Point offset) const {
        const int columns = std::abs(offset.x);
        const int rows = std::abs(offset.y);
        const int levels = std::abs(offset.z);
        const int depth = levels & depthMask_;
        const int longer = std::max(columns, rows);
        const int shorter = std::min(columns, rows);
        Cost estimate = (perSide_[0] * longer) + (perSide_[1] * shorter);
        // All of this is zero, and compiles to nothing, where z is known to be.
        estimate += ((perSide_[0] - perSide_[1]) * (depth - std::min(depth, longer))) +
                    ((perSide_[1] - perSide_[2]) * (depth - std::min(depth, shorter))) +
                    (perSide_[2] * depth) + (perStair_ * levels);
        if (usesLength_) {
            estimate += static_cast<Cost>(
                perLength_ * std::sqrt(static_cast<double>(squaredLength(offset.onLevel(depth)))));
        }
        return estimate;
    }

    /// If not, one step changes the estimate by one of only a few amounts.
    [[nodiscard]] bool usesLength() const { return usesLength_; }

private:
    std::array<Cost, 3> perSide_{};
    Cost perStair_ = 0;
    int depthMask_; ///< All ones in a volume, where z is a side like the others.

    double perLength_ = 0;
    bool usesLength_ = false;
};

/// The exact cost on an empty map.
constexpr HeuristicKind tightestHeuristic(Moves moves) {
    return hasDiagonals(moves) ? HeuristicKind::Octile : HeuristicKind::Manhattan;
}

} // namespace wayfront
