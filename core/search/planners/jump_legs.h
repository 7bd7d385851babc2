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

constexpr int stepsIn(Point leg) {
    return std::max(std::max(leg.x, -leg.x), std::max(leg.y, -leg.y));
}

inline Legs legsOf(Point offset, Moves moves) {
    const int shorter = std::min(std::abs(offset.x), std::abs(offset.y));
    const Point sweep = moves == Moves::Four ? Point{0, offset.y}
                                             : Point{std::clamp(offset.x, -shorter, shorter),
                                                     std::clamp(offset.y, -shorter, shorter)};
    return {sweep, offset - sweep};
}

} // namespace wayfront
