#include "ui/render/ground.h"

namespace wayfront {

void Ground::show(const Grid& grid) {
    aimAt(grid);
    while (isBehind()) {
        catchUp();
    }
}

void Ground::aimAt(const Grid& grid) {
    if (grid.size() != grid_.size()) {
        grid_ = Grid(grid.size());
        pyramid_ = Pyramid(grid.size(), Pyramid::Merge::Ground);
        rows_.assign(static_cast<std::size_t>(grid.height()) * grid.levels(), {});
        total_ = {};
        outstanding_.clear();
    }
    outstanding_.append_range(grid.differences(grid_));
    grid_ = grid;
}

Ground::Contents Ground::contentsOf(Span row) const {
    const auto tiles = grid_.row(row.y, row.z);
    Contents contents{hasAnyTerrain(tiles), grid_.hasLevels() ? countIn(tiles, kWall) : 0};
    if (contents.walls > 0) {
        row.left = static_cast<int>(std::ranges::find(tiles, kWall) - tiles.begin());
        row.right = static_cast<int>(std::ranges::find_last(tiles, kWall).begin() + 1 - tiles.begin());
        contents.bounds = row.rect();
    }
    return contents;
}

void Ground::catchUp() {
    constexpr int kRows = 256;
    if (!isBehind()) {
        return;
    }
    for (int count = 0; count < kRows && isBehind(); ++count, outstanding_.pop_front()) {
        const Span span = outstanding_.front();
        std::ranges::transform(grid_.tiles(span), pyramid_.edit(span),
                               [](Tile tile) { return groundByteOf(tile); });
        rows_[(span.z * grid_.height()) + span.y] = contentsOf(span);
    }
    pyramid_.mergeEdits();
    if (!isBehind()) {
        total_ = std::ranges::fold_left(rows_, Contents(), [](const Contents& sum, const Contents& row) {
            return Contents{sum.hasTerrain || row.hasTerrain, sum.walls + row.walls,
                            sum.bounds.united(row.bounds)};
        });
    }
}

} // namespace wayfront
