#pragma once

#include "core/grid/cost.h"
#include "core/search/options.h"

#include <cmath>

namespace wayfront {

/// An estimate of the cost of covering an offset. Every kind is a blend of the offset's longer
/// side, its shorter side and its straight-line length.
class Heuristic {
public:
    /// `kind` is not Auto.
    explicit Heuristic(HeuristicKind kind, double weight = 1);

    Cost operator()(Point offset) const {
        const int columns = std::abs(offset.x);
        const int rows = std::abs(offset.y);
        Cost estimate = (perLongSide_ * std::max(columns, rows)) + (perShortSide_ * std::min(columns, rows));
        if (usesLength_) {
            estimate += static_cast<Cost>(perLength_ * std::sqrt(static_cast<double>(squaredLength(offset))));
        }
        return estimate;
    }

    /// If not, one step changes the estimate by one of only a few amounts.
    [[nodiscard]] bool usesLength() const { return usesLength_; }

private:
    Cost perLongSide_ = 0;
    Cost perShortSide_ = 0;
    double perLength_ = 0;
    bool usesLength_ = false;
};

/// The exact cost on an empty map.
constexpr HeuristicKind tightestHeuristic(Moves moves) {
    return moves == Moves::Four ? HeuristicKind::Manhattan : HeuristicKind::Octile;
}

} // namespace wayfront
