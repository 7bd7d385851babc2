#pragma once

#include "core/grid/map.h"
#include "core/grid/shapes.h"

#include <functional>

namespace wayfront {

// Cells that are joined edge to edge.

/// A byte for each cell, in the order of Rect::indexOf(): whether `test` holds for its tile.
template <class Test>
std::vector<std::uint8_t> maskOf(const Grid& grid, Test test) {
    std::vector<std::uint8_t> mask(grid.size().volume());
    for (auto out = mask.begin(); const Span row : grid.rows()) {
        out = std::ranges::transform(grid.tiles(row), out, test).out;
    }
    return mask;
}

/// The spans on other levels that a span leads to. Without one, a region keeps to its level.
using Climbs = std::function<Shape(Span)>;

/// Those that a map's rules allow. They refer to the map.
Climbs climbsOf(const Map& map);

/// The region of cells that are set in the mask `pending` and joined to `seed`. Clears them.
Shape takeRegion(std::vector<std::uint8_t>& pending, Size size, Point seed, const Climbs& climbs = {});

/// The largest of those regions; the first if several are as large.
Shape largestRegion(std::vector<std::uint8_t> pending, Size size, const Climbs& climbs = {});

/// Of a shape whose spans do not overlap.
std::int64_t areaOf(const Shape& shape);

} // namespace wayfront
