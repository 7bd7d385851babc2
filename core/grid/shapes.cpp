#include "core/grid/shapes.h"

#include "core/grid/regions.h"

#include <cmath>
#include <limits>
#include <ranges>

namespace wayfront {
namespace {

/// A disc around cell 0,0. An even diameter leans down and to the right.
Shape discShape(int diameter) {
    Shape disc;
    const int first = -(diameter - 1) / 2;
    const double radius = diameter / 2.0;
    for (int row = 0; row < diameter; ++row) {
        const double height = row + 0.5 - radius;
        const auto inset =
            static_cast<int>(std::lround(radius - std::sqrt((radius * radius) - (height * height))));
        disc.push_back({first + row, first + inset, first + diameter - inset});
    }
    return disc;
}

} // namespace

std::vector<Point> lineCells(Point from, Point to) {
    const std::int64_t columns = std::abs(to.x - from.x);
    const std::int64_t rows = std::abs(to.y - from.y);
    std::vector<Point> cells{from};
    for (std::int64_t column = 0, row = 0; column < columns || row < rows;) {
        if (((2 * column) + 1) * rows < ((2 * row) + 1) * columns) {
            ++column;
            from.x += to.x > from.x ? 1 : -1;
        } else {
            ++row;
            from.y += to.y > from.y ? 1 : -1;
        }
        cells.push_back(from);
    }
    return cells;
}

Shape strokeShape(Point from, Point to, int diameter) {
    const Shape disc = discShape(diameter);
    const int top = std::min(from.y, to.y) + disc.front().y;
    Shape shape(std::abs(to.y - from.y) + diameter,
                {0, std::numeric_limits<int>::max(), std::numeric_limits<int>::min()});
    for (const Point centre : lineCells(from, to)) {
        for (const Span part : disc) {
            Span& span = shape[centre.y + part.y - top];
            span = {centre.y + part.y, std::min(span.left, centre.x + part.left),
                    std::max(span.right, centre.x + part.right), from.z};
        }
    }
    return shape;
}

Shape boxShape(Point corner, Point opposite, int thickness) {
    const Rect outer = Rect::spanning(corner, opposite);
    const Rect inner = outer.grown(-thickness);
    Shape shape;
    for (int y = outer.top; y < outer.bottom; ++y) {
        if (inner.contains({inner.left, y, corner.z})) {
            shape.push_back({y, outer.left, inner.left, corner.z});
            shape.push_back({y, inner.right, outer.right, corner.z});
        } else {
            shape.push_back({y, outer.left, outer.right, corner.z});
        }
    }
    return shape;
}

Shape floodShape(const Grid& grid, Point seed) {
    const Grid level = grid.level(seed.z);
    auto pending = maskOf(level, [wanted = grid.at(seed)](Tile tile) { return tile == wanted; });
    Shape shape = takeRegion(pending, level.size(), seed.onLevel(0));
    for (Span& span : shape) {
        span.z = seed.z;
    }
    return shape;
}

std::vector<Point> borderCells(Size size) {
    const Point last{size.width - 1, size.height - 1};
    std::vector<Point> cells = lineCells({}, {last.x, 0});
    cells.append_range(lineCells({last.x, 0}, last) | std::views::drop(1));
    if (last.x > 0 && last.y > 0) {
        cells.append_range(lineCells(last, {0, last.y}) | std::views::drop(1));
        cells.append_range(lineCells({0, last.y}, {0, 1}) | std::views::drop(1));
    }
    return cells;
}

} // namespace wayfront
