#include "ui/document/change.h"

#include "core/grid/regions.h"
#include "core/grid/shapes.h"

namespace wayfront {

Change::Change(const Project& before, const Project& after) : other_(before) {
    const Grid& grid = before.map.grid;
    if (grid.size() != after.map.grid.size()) {
        return;
    }
    std::vector<Span> spans = grid.differences(after.map.grid);
    const std::int64_t cells = areaOf(spans);
    if (cells > grid.size().volume() / 4) {
        return; // Swapping whole grids is quicker, and not much larger.
    }
    spans_ = std::move(spans);
    tiles_.reserve(cells);
    for (const Span span : spans_) {
        tiles_.append_range(grid.tiles(span));
    }
    other_.map.grid = {};
}

void Change::applyTo(Project& project) {
    for (const Span span : spans_) {
        std::ignore = project.map.grid.editTiles(span); // All that may need memory comes first.
    }
    std::swap(project, other_);
    std::swap(project.setup, other_.setup);
    if (project.map.grid.size() == Size{}) {
        std::swap(project.map.grid, other_.map.grid);
    }
    auto tiles = tiles_.begin();
    for (const Span span : spans_) {
        const auto row = project.map.grid.editTiles(span);
        tiles = std::swap_ranges(row.begin(), row.end(), tiles);
    }
}

std::size_t Change::bytes() const {
    return sizeof(Change) + other_.map.grid.size().volume() + std::span(other_.movers).size_bytes() +
           std::span(other_.robots).size_bytes() + other_.note.size() + std::span(spans_).size_bytes() +
           tiles_.size();
}

} // namespace wayfront
