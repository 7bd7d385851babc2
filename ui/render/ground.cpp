#include "ui/render/ground.h"

namespace wayfront {

void Ground::show(const Grid& grid) {
    if (grid.size() != grid_.size()) {
        pyramid_ = Pyramid(grid.size(), Pyramid::Merge::Ground);
    }
    terrainRows_.resize(grid.height());
    for (const Rect area : changedAreas(grid_, grid)) {
        for (int y = area.top; y < area.bottom; ++y) {
            std::ranges::transform(grid.row(y).subspan(area.left, area.width()),
                                   pyramid_.edit({y, area.left, area.right}),
                                   [](Tile tile) { return groundByteOf(tile); });
            terrainRows_[y] = hasAnyTerrain(grid.row(y));
        }
    }
    pyramid_.settle();
    grid_ = grid;
}

} // namespace wayfront
