#pragma once

#include "core/grid/map.h"

// Changes to a whole map.
namespace wayfront {

/// Swaps walls and free cells. Unknown cells, stairs and the endpoints' cells stay.
void invert(Map& map);

/// Keeps the content at the top left, in its place in the world, and fills new cells with floor.
void resize(Map& map, Size size);

/// Gives the map two endpoints that one can stand on. One that is blocked or off the map moves to
/// the nearest free cell; missing ones go to opposite ends of the largest region. If every cell is
/// blocked, they are cleared.
void repairEndpoints(Map& map);

/// If the map has no endpoints and its outer wall has just two gaps, makes them its endpoints.
void useGapsAsEndpoints(Map& map);

/// Like repairEndpoints(), but missing ones go to the gaps in an outer wall, or else where the robot
/// fits, and well clear of the walls if the map is roomy.
void suggestEndpoints(Map& map);

/// Moves an endpoint where the robot does not fit to the nearest cell of its region where it does,
/// if there is one.
void fitEndpointsToRadius(Map& map);

/// The cell nearest to `point` that one can stand on, if there is any.
std::optional<Point> nearestStandable(const Grid& grid, const Rules& rules, Point point);

} // namespace wayfront
