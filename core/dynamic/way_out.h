#pragma once

#include "core/dynamic/steering.h"

namespace wayfront {

/// For a robot that an obstacle has appeared too close to: the cells from its own to a free one,
/// along which it never comes nearer to anything that it overlaps. Of such ways, the one with the
/// fewest steps that leaves it able to reach the goal, if any does. Empty if there is none.
std::vector<Point> findWayOut(const Situation& situation, const Progress& progress);

} // namespace wayfront
