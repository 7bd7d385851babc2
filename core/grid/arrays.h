#pragma once

#include "core/base/text.h"
#include "core/grid/grid.h"

#include <ranges>

namespace wayfront {

// Grids from a caller's own array of any kind of number, row after row and then level after level. Each
// throws an InputError unless it has a value for each cell.

/// 0 is a wall, and 1 to kMaxCost the cost of entering. Any other value is an InputError.
template <std::ranges::sized_range Costs>
Grid gridOfCosts(Size size, const Costs& costs) {
    Grid grid(size);
    if (std::cmp_not_equal(std::ranges::size(costs), size.volume())) {
        throw InputError(wayfront::Text::tr("a map of %1 takes %2 values, and not %3")
                             .arg(toString(size))
                             .arg(size.volume())
                             .arg(std::ranges::size(costs)));
    }
    auto cost = std::ranges::begin(costs);
    for (const Span row : grid.rows()) {
        for (Tile& tile : grid.editTiles(row)) {
            tile = CheckedTile(+*cost).tile; // Promoted, so that a byte is a cost too.
            ++cost;
        }
    }
    return grid;
}

/// 0 or false is floor, and anything else a wall.
template <std::ranges::sized_range Walls>
Grid gridOfWalls(Size size, const Walls& walls) {
    return gridOfCosts(size,
                       walls | std::views::transform([](auto wall) { return wall == 0 ? kFloor : kWall; }));
}

} // namespace wayfront
