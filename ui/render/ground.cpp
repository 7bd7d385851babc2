#include "ui/render/ground.h"

namespace wayfront {

void Ground::show(const Grid& grid) {
    const auto copy = [&](Span span) {
        const auto row = grid.row(span.y);
        std::ranges::transform(row.subspan(span.left, span.right - span.left), pyramid_.edit(span),
                               [](Tile tile) { return groundByteOf(tile); });
        terrainRows_[span.y] = hasAnyTerrain(row);
    };
    if (grid.size() == grid_.size()) {
        std::ranges::for_each(grid.differences(grid_), copy);
    } else {
        pyramid_ = Pyramid(grid.size(), Pyramid::Merge::Ground);
        terrainRows_.resize(grid.height());
        for (int y = 0; y < grid.height(); ++y) {
            copy({y, 0, grid.width()});
        }
    }
    pyramid_.settle();
    grid_ = grid;
}

} // namespace wayfront
