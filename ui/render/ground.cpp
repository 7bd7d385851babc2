#include "ui/render/ground.h"

namespace wayfront {

void Ground::show(const Grid& grid) {
    aimAt(grid);
    while (isBehind()) {
        catchUp();
    }
}

void Ground::aimAt(const Grid& grid) {
    if (grid.size() == grid_.size()) {
        std::ranges::copy(grid.differences(grid_), std::back_inserter(outstanding_));
    } else {
        pyramid_ = Pyramid(grid.size(), Pyramid::Merge::Ground);
        terrainRows_.assign(grid.height(), false);
        outstanding_.clear();
        for (int y = 0; y < grid.height(); ++y) {
            outstanding_.push_back({y, 0, grid.width()});
        }
    }
    grid_ = grid;
}

void Ground::catchUp() {
    constexpr int kRows = 256;
    for (int count = 0; count < kRows && isBehind(); ++count, outstanding_.pop_front()) {
        const Span span = outstanding_.front();
        const auto row = grid_.row(span.y);
        std::ranges::transform(row.subspan(span.left, span.right - span.left), pyramid_.edit(span),
                               [](Tile tile) { return groundByteOf(tile); });
        terrainRows_[span.y] = hasAnyTerrain(row);
    }
    pyramid_.mergeEdits();
}

} // namespace wayfront
