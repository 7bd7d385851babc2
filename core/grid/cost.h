#pragma once

#include "core/grid/moves.h"

#include <limits>

namespace wayfront {

/// A path cost in fixed point, so that equally long routes compare equal.
using Cost = std::int64_t;

// Their ratio is a continued-fraction convergent of √2. It orders two routes as real numbers would
// unless their counts of diagonal cost differ by millions.
constexpr Cost kStraightCost = 2744210;
constexpr Cost kDiagonalCost = 3880899;
/// √3, through the corner of a cube; short by three parts in 10⁸.
constexpr Cost kCornerCost = 4753111;

/// Above any real cost, with room to add to it or shift it by a few bits.
constexpr Cost kInfiniteCost = std::numeric_limits<Cost>::max() >> 4;

inline constexpr auto kStepCosts = [] {
    std::array<Cost, kDirections> costs{};
    std::ranges::transform(kSteps, costs.begin(), [](Point step) {
        return std::array{kStraightCost, kDiagonalCost, kCornerCost}[squaredLength(step) - 1];
    });
    return costs;
}();

/// In cell widths.
constexpr double toLength(Cost cost) {
    return static_cast<double>(cost) / kStraightCost;
}

} // namespace wayfront
