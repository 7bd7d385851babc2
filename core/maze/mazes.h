#pragma once

#include "core/maze/carver.h"

// Perfect mazes; see Rooms. The carver's width and height are odd and at least 3.
namespace wayfront {

// These start from solid wall.
void carveDepthFirst(Carver& carver);
void carvePrim(Carver& carver);
void carveKruskal(Carver& carver);
void carveWilson(Carver& carver);

/// Starts from open floor, on a flat map.
void buildByDivision(Carver& carver);

/// Gives about `percent` of a maze's dead ends a second door.
void openDeadEnds(Carver& carver, int percent);

} // namespace wayfront
