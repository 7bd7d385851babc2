#include "core/search/workspace.h"

namespace wayfront {

bool Workspace::setMap(const Grid& grid, const Rules& rules, Margin margin) {
    constexpr std::size_t kShareWorthRepairing = 8;
    const std::vector<Rect> changed = space_.update(grid, rules, margin);
    if (changed.empty()) {
        return false;
    }
    for (Kept& kept : tables_ | std::views::values) {
        for (const Rect area : changed) {
            kept.changed.push_back(area);
            kept.changedCells += area.volume();
        }
        // A new size or rule changes every cell.
        if (!kept.isRepairable || kept.changedCells * kShareWorthRepairing > Rect::of(grid.size()).volume()) {
            kept = {};
        }
    }
    return true;
}

void Workspace::follow(const Workspace& other) {
    setMap(other.space_.grid(), other.space_.rules(), Margin::Marked);
    tables_ = other.tables_;
}

Point Workspace::nearestReached(Point goal) const {
    const Layout& layout = space_.layout();
    auto reached = std::views::iota(Cell{0}, static_cast<Cell>(layout.cellCount())) |
                   std::views::filter([this](Cell cell) { return labels_.isReached(labels_[cell]); });
    return layout.point(std::ranges::min(reached, {}, [&](Cell cell) {
        return std::pair(squaredLength(layout.point(cell) - goal), labels_.g(labels_[cell]));
    }));
}

} // namespace wayfront
