#pragma once

#include "core/maze/carver.h"

// Maps that are not mazes. Each starts from open floor, and uses whole numbers only so that a seed
// gives the same map everywhere.
namespace wayfront {

/// Makes exactly `percent` of the cells walls, rounded down.
void scatterWalls(Carver& carver, int percent);

/// Scattered walls, smoothed by repeated majority votes.
void growCaves(Carver& carver);

/// Smooth hills of cost, with no walls, on a flat map.
void raiseTerrain(Carver& carver);

/// Blocks of shelves between aisles two cells wide, with open floor at the left and right, on a flat map.
void standShelves(Carver& carver);

} // namespace wayfront
