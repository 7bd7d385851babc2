#pragma once

#include "core/grid/moves.h"

#include <algorithm>
#include <cstdlib>

namespace wayfront {

/// The one way of covering an offset that sweeps first and then runs.
struct Legs {
    Point sweep;
    Point run;
};

// These are in the search loop, where std::max() and std::clamp() of temporaries go through memory.

inline int stepsIn(Point leg) {
    return std::abs(leg.x) | std::abs(leg.y); // Its sides are equal, or one is zero.
}

inline Legs legsOf(Point offset, Moves moves) {
    const int columns = std::abs(offset.x);
    const int rows = std::abs(offset.y);
    const int shorter = std::min(columns, rows);
    const auto along = [shorter](int side) { return side < 0 ? -shorter : shorter; };
    const Point sweep = moves == Moves::Four ? Point{0, offset.y} : Point{along(offset.x), along(offset.y)};
    return {sweep, offset - sweep};
}

} // namespace wayfront
