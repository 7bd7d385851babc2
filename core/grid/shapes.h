#pragma once

#include "core/grid/grid.h"

#include <functional>

// The cells that drawing tools cover. Spans may overlap and may reach off the map.
namespace wayfront {

using Shape = std::vector<Span>;

/// The cells from `from` to `to`, each sharing an edge with the next, so that no movement rule can
/// slip through.
std::vector<Point> lineCells(Point from, Point to);

/// A round brush, `diameter` cells across, dragged along a line.
Shape strokeShape(Point from, Point to, int diameter);

/// The outline of the box with these corners, growing inwards to `thickness`.
Shape boxShape(Point corner, Point opposite, int thickness);

/// The cells that hold the same tile as `seed` and are joined to it edge to edge.
Shape floodShape(const Grid& grid, Point seed);

/// The region of cells that are set in `pending`, a byte for each cell row by row, and joined to
/// `seed` edge to edge. Clears them.
Shape takeRegion(std::vector<std::uint8_t>& pending, Size size, Point seed);

/// Of a shape whose spans do not overlap.
std::int64_t areaOf(const Shape& shape);

/// The largest of those regions; the first if several are as large.
Shape largestRegion(std::vector<std::uint8_t> pending, Size size);

/// Each cell on the edge of a map, clockwise from the top left.
std::vector<Point> borderCells(Size size);

/// A byte for each cell, row by row: whether `test` holds for its tile.
template <class Test>
std::vector<std::uint8_t> maskOf(const Grid& grid, Test test) {
    std::vector<std::uint8_t> mask(grid.size().area());
    for (int y = 0; y < grid.height(); ++y) {
        std::ranges::transform(grid.row(y), mask.begin() + (std::ptrdiff_t{y} * grid.width()), test);
    }
    return mask;
}

} // namespace wayfront
