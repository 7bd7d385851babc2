#pragma once

#include "core/base/random.h"
#include "core/grid/map.h"

#include <optional>
#include <span>

// The rules of the grid written a second time, as plainly as possible, to check the core against.
namespace wayfront::test {

constexpr double kTolerance = 1e-6;

/// The cost of one step; empty if it is not legal.
std::optional<double> naiveStepCost(const Grid& grid, Moves moves, Point from, Point to);

/// By relaxing every step until nothing improves; empty if there is no path.
std::optional<double> naiveShortest(const Grid& grid, Moves moves, Point start, Point goal);

/// Empty if any step is not legal.
std::optional<double> naivePathCost(const Grid& grid, Moves moves, std::span<const Point> path);

/// Up to `maxSide` a side, often one cell thin, with both endpoints on free cells.
Map randomMap(Random& random, int maxSide, bool terrain);

Point randomPoint(Random& random, Size size);

} // namespace wayfront::test
