#pragma once

#include "core/grid/grid.h"

#include <functional>

// The cells that drawing tools cover. Spans may overlap and may reach off the map.
namespace wayfront {

using Shape = std::vector<Span>;

/// The cells from `from` to `to`, each sharing an edge with the next, so that no movement rule can
/// slip through. They keep to the level of `from`, as do the shapes below.
std::vector<Point> lineCells(Point from, Point to);

/// A round brush, `diameter` cells across, dragged along a line.
Shape strokeShape(Point from, Point to, int diameter);

/// The outline of the box with these corners, growing inwards to `thickness`.
Shape boxShape(Point corner, Point opposite, int thickness);

/// The cells that hold the same tile as `seed` and are joined to it edge to edge.
Shape floodShape(const Grid& grid, Point seed);

/// Each cell on the edge of a flat map, clockwise from the top left.
std::vector<Point> borderCells(Size size);

} // namespace wayfront
