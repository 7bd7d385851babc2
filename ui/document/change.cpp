#include "ui/document/change.h"

#include "core/grid/shapes.h"

namespace wayfront {

Change::Change(const Project& before, const Project& after) : other_(before) {
    const Grid& grid = before.map.grid;
    if (grid.size() != after.map.grid.size()) {
        return;
    }
    std::vector<Span> spans = grid.differences(after.map.grid);
    const std::int64_t cells = areaOf(spans);
    if (cells > grid.size().area() / 4) {
        return; // Swapping whole grids is quicker, and not much larger.
    }
    spans_ = std::move(spans);
    tiles_.reserve(cells);
    for (const Span span : spans_) {
        tiles_.insert(tiles_.end(), grid.row(span.y).begin() + span.left,
                      grid.row(span.y).begin() + span.right);
    }
    other_.map.grid = {};
}

void Change::applyTo(Project& project) {
    for (const Span span : spans_) {
        std::ignore = project.map.grid.editRow(span.y); // All that may need memory comes first.
    }
    std::swap(project, other_);
    std::swap(project.setup, other_.setup);
    if (project.map.grid.size() == Size{}) {
        std::swap(project.map.grid, other_.map.grid);
    }
    auto tiles = tiles_.begin();
    for (const Span span : spans_) {
        const auto row = project.map.grid.editRow(span.y);
        tiles = std::swap_ranges(row.begin() + span.left, row.begin() + span.right, tiles);
    }
}

std::size_t Change::bytes() const {
    return sizeof(Change) + other_.map.grid.size().area() + std::span(other_.movers).size_bytes() +
           other_.note.size() + std::span(spans_).size_bytes() + tiles_.size();
}

} // namespace wayfront
