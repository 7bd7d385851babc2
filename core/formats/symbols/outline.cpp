#include "core/formats/symbols/outline.h"

#include "core/grid/regions.h"
#include "core/grid/shapes.h"

namespace wayfront {
namespace {

std::vector<std::uint8_t> maskWithout(const SymbolGrid& grid, int symbol) {
    std::vector<std::uint8_t> mask(grid.cells.size());
    std::ranges::transform(grid.cells, mask.begin(), [symbol](std::uint8_t cell) { return cell != symbol; });
    return mask;
}

} // namespace

double borderShareOf(const SymbolGrid& grid, int symbol) {
    const std::vector<Point> border = borderCells(grid.size);
    return static_cast<double>(
               std::ranges::count(border, symbol, [&](Point cell) { return grid.at(cell); })) /
           static_cast<double>(border.size());
}

bool enclosesCorridors(const SymbolGrid& grid, int symbol) {
    if (grid.size.hasLevels()) {
        SymbolGrid lowest{{grid.size.width, grid.size.height},
                          {grid.cells.begin(), grid.cells.begin() + grid.size.area()},
                          grid.symbols};
        lowest.countSymbols();
        return enclosesCorridors(lowest, symbol);
    }
    const Size inside{grid.size.width - 2, grid.size.height - 2};
    const double doors = std::max(0.04, 1.01 / (grid.size.width + grid.size.height - 2)); // Two, at least.
    if (std::min(inside.width, inside.height) < 2 || borderShareOf(grid, symbol) < 1 - doors) {
        return false;
    }
    Rect reach;
    const Shape region = largestRegion(maskWithout(grid, symbol), grid.size);
    for (const Span span : region) {
        reach = reach.united(span.rect());
    }
    const auto others = static_cast<double>(grid.size.area() - grid.symbols[symbol].count);
    const auto largest = static_cast<double>(areaOf(region));
    const bool isSolidBlock = largest > 0.92 * reach.width() * reach.height();
    return largest >= 0.85 * others && largest >= 0.25 * static_cast<double>(inside.area()) &&
           !isSolidBlock && reach.width() >= 0.8 * inside.width && reach.height() >= 0.8 * inside.height;
}

bool areJoinedAvoiding(const SymbolGrid& grid, int symbol, Point from, Point to) {
    std::vector<std::uint8_t> pending = maskWithout(grid, symbol);
    takeRegion(pending, grid.size, from);
    return pending[Rect::of(grid.size).indexOf(to)] == 0;
}

} // namespace wayfront
