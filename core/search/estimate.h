#pragma once

#include "core/search/heuristic.h"

#include <memory>

namespace wayfront {

/// What the options make a step cost on plain floor.
inline Cost stepCostWith(const SearchOptions& options, Direction direction) {
    const bool isOwn = options.diagonalCost != 0 && isDiagonal(direction) && direction < kFlatDirections;
    return isOwn ? std::llround(options.diagonalCost * kStraightCost) : kStepCosts[direction];
}

/// The unweighted h of a textbook search, which may be a formula. It is rounded to the nearest, so that what
/// ties on paper ties here. For one thread.
class Estimate {
public:
    /// Throws an InputError for a formula that cannot be read.
    Estimate(const SearchOptions& options, Moves moves);

    /// Throws an InputError where a formula is negative or not finite.
    Cost operator()(Point cell, Point goal) const;

private:
    struct Formula;

    HeuristicKind kind_;
    Moves moves_;
    Cost diagonal_;
    std::shared_ptr<Formula> formula_;
};

/// Sets a heuristic's name, or else a formula in dx, dy, dz, x, y and z. Throws an InputError.
void setHeuristic(SearchOptions& options, std::string_view nameOrFormula);

} // namespace wayfront
