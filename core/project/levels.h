#pragma once

#include "core/project/project.h"

namespace wayfront {

// Changes to a project's levels. Endpoints, moving obstacles and robots stay with theirs. All throw an
// InputError past the limits of a map.

/// Puts a flat grid of the same width and height in as level z.
void insertLevel(Project& project, int z, const Grid& level);

/// There must be another. Moving obstacles and robots on it go, and endpoints move to the nearest free cell.
void removeLevel(Project& project, int z);

/// The maps as the floors of one building, lowest first, with the rules of the lowest, the lowest start
/// and the highest goal. Maps with a frame are lined up by it, and others by their top left corner.
/// What a smaller one does not cover is wall.
Map stackFloors(std::span<const Map> floors);

/// Makes a cell a stair on every level on which it is free. Throws unless that joins two.
void addLift(Map& map, Point cell);

} // namespace wayfront
