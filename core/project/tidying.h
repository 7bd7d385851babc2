#pragma once

#include "core/project/project.h"

namespace wayfront {

// For maps that a robot has made.

/// Turns into floor each patch of up to `mostCells` walls and unknown cells that stands alone in free space,
/// even corner to corner. A patch of as few free cells that only unknown ones surround becomes unknown.
void despeckle(Map& map, int mostCells);

/// Cuts off the rows and columns that are all unknown. What is left keeps its place in the world, and
/// positions that were cut off are left off the map.
void cropToKnown(Project& project);

/// For nav2's keep-out filter: walls are kept out of, and unknown cells are not.
Map keepOutMask(Map map);

} // namespace wayfront
