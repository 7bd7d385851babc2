#pragma once

#include "core/grid/map.h"

#include <vector>

namespace wayfront {

// Many robots on one map. Each tick, a robot waits, takes one of four moves, or takes a stair. No two may
// share a cell or swap cells. Robots are numbered from 0.

constexpr int kMaxRobots = 20000;

struct Robot {
    Point start;
    Point goal;

    friend bool operator==(const Robot&, const Robot&) = default;
};

using Fleet = std::vector<Robot>;

/// Throws an InputError that names the robots, unless each start and goal is free and is no other's.
void requireValid(const Map& map, const Fleet& fleet);

/// Moves each start or goal that is blocked to a free cell nearby that is no other's. A robot goes if there
/// is none, or if it is off the map.
void repairFleet(const Map& map, Fleet& fleet);

/// The map with the rules that fleets follow.
inline Map asFleetsSeeIt(const Map& map) {
    return {.grid = map.grid, .rules = {.crossUnknown = map.rules.crossUnknown}};
}

/// What fleets leave aside of this map, as a list; empty if nothing.
Text ignoredByFleets(const Map& map);

/// Robots with random starts and goals in the map's largest region. Throws an InputError if it is too small.
Fleet scatterRobots(const Map& map, int count, std::uint64_t seed);

} // namespace wayfront
