#pragma once

#include "core/base/random.h"
#include "core/grid/map.h"

#include <functional>
#include <optional>
#include <span>

// The rules of the grid written a second time, as plainly as possible, to check the core against.
namespace wayfront::test {

constexpr double kTolerance = 1e-6;

/// The cost of one step; empty if it is not legal.
std::optional<double> naiveStepCost(const Grid& grid, Moves moves, Point from, Point to);

/// By relaxing every step until nothing improves; empty if there is no path.
std::optional<double> naiveShortest(const Grid& grid, Moves moves, Point start, Point goal,
                                    const std::function<bool(Point, Point)>& allows = {});

/// Empty if any step is not legal.
std::optional<double> naivePathCost(const Grid& grid, Moves moves, std::span<const Point> path);

/// The cells that A* with moves 4, or else Dijkstra, takes by the tie rule in docs/algorithms.md.
std::vector<Point> naiveExpansionOrder(const Map& map, bool guided);

/// From the line between two cell centres to the square, or cube, of a cell.
double naiveDistance(Point from, Point to, Point cell);

/// The least such distance to a wall, or to an unknown cell that may not be crossed.
double naiveClearance(const Grid& grid, const Rules& rules, Point from, Point to);

/// With every cell where the robot does not fit as a wall, and unknown cells as what they count for.
Grid naiveInflated(const Grid& grid, const Rules& rules);

/// Up to `maxSide` a side, often one cell thin, with both endpoints on free cells.
Map randomMap(Random& random, int maxSide, bool terrain);

/// The same with two levels or more, and with stairs.
Map randomLevels(Random& random, int maxSide, bool terrain);

Point randomPoint(Random& random, Size size);

} // namespace wayfront::test
