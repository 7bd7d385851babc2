#pragma once

#include "core/dynamic/steering.h"
#include "core/dynamic/traffic.h"

namespace wayfront {

/// For a robot that moving obstacles hold up: its cell at each tick from now, until it is `distance`
/// steps further along a shortest path that ignores them. It may wait, step aside or draw back, since
/// the search plays the nearest obstacles forward. Empty if a bounded search finds no way.
std::vector<Point> findManoeuvre(const Situation& situation, const Map& world, const Traffic& traffic,
                                 int distance, const Progress& progress);

} // namespace wayfront
