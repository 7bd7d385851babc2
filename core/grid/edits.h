#pragma once

#include "core/grid/map.h"

// Changes to a whole map.
namespace wayfront {

/// Swaps walls and free cells. Unknown cells and the endpoints' cells stay.
void invert(Map& map);

/// Keeps the content at the top left, in its place in the world, and fills new cells with floor.
void resize(Map& map, Size size);

/// Gives the map two endpoints that one can stand on. One that is blocked or off the map moves to
/// the nearest free cell; missing ones go to opposite ends of the largest region. If every cell is
/// blocked, they are cleared.
void settleEndpoints(Map& map);

/// Like settleEndpoints(), but missing ones keep clear of the walls if the map is roomy, so that
/// they suit a robot with a radius.
void suggestEndpoints(Map& map);

/// The cell nearest to `point` that one can stand on, if there is any.
std::optional<Point> nearestStandable(const Grid& grid, const Rules& rules, Point point);

} // namespace wayfront
