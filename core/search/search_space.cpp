#include "core/search/search_space.h"

namespace wayfront {

std::vector<Rect> SearchSpace::update(const Grid& grid, const Rules& rules, Margin margin) {
    const Grid& inflated = margin == Margin::Marked ? grid : inflation_.update(grid, rules);
    const Rect whole = Rect::of(grid.size());
    std::vector<Rect> changed = rules == rules_ ? changedAreas(grid_, inflated) : std::vector{whole};
    if (grid.size() != layout_.size()) {
        layout_ = Layout(grid.size());
        costs_ = ZeroedArray<Tile>(layout_.cellCount());
        steps_ = ZeroedArray<Directions>(layout_.cellCount());
        stairs_ = ZeroedArray<Tile>(grid.hasLevels() ? layout_.cellCount() : 0);
        terrainCells_ = 0;
    }
    grid_ = inflated;
    rules_ = rules;
    for (const Rect area : changed) {
        copyCosts(area);
        if (grid.hasLevels() && !isVolume(rules.moves)) {
            copyStairs(area);
        }
    }
    const Footprint footprint(rules);
    const bool mayGraze = cutsCorners(rules.moves) && !footprint.isPoint();
    for (Rect& area : changed) {
        area = area.grown(mayGraze ? footprint.reach() + 1 : 1).clippedTo(whole);
        findSteps(area);
        if (mayGraze) {
            removeGrazes(area, footprint);
        }
        area = area.grown(0, 1).clippedTo(whole);
    }
    return changed;
}

void SearchSpace::removeGrazes(Rect area, const Footprint& footprint) {
    area.forEachCell([&](Point cell) {
        if (Directions& steps = steps_[layout_.cell(cell)]; steps != 0 && steps != 0xFF) {
            steps = footprint.withoutGrazes(grid_, rules_, cell, steps);
        }
    });
}

void SearchSpace::copyCosts(Rect area) {
    const Rules rules = rules_;
    const int width = area.width();
    for (const Span row : area.rows()) {
        const Tile* tiles = grid_.tiles(row).data();
        Tile* costs = &costs_[layout_.cell(row.first())];
        std::int16_t gained = 0;
        for (int x = 0; x < width; ++x) {
            const Tile cost = rules.costOf(tiles[x]);
            gained = static_cast<std::int16_t>(gained + static_cast<int>(cost > kFloor) -
                                               static_cast<int>(costs[x] > kFloor));
            costs[x] = cost;
        }
        terrainCells_ += gained;
    }
}

void SearchSpace::copyStairs(Rect area) {
    for (const Span row : area.rows()) {
        std::ranges::transform(grid_.tiles(row), &stairs_[layout_.cell(row.first())],
                               [](Tile tile) { return tile == kStair; });
    }
}

void SearchSpace::findSteps(Rect area) {
    const Layout layout = layout_;
    const Moves moves = rules_.moves;
    const int width = area.width();
    for (const Span row : area.rows()) {
        const Cell first = layout.cell(row.first());
        Directions* steps = &steps_[first];
        std::fill_n(steps, width, 0);
        for (Direction direction = 0; direction < kFlatDirections; ++direction) {
            const Tile* neighbours = &costs_[layout.step(first, direction)];
            const auto bit = static_cast<Directions>(1U << direction);
            for (int x = 0; x < width; ++x) {
                steps[x] |= neighbours[x] != 0 ? bit : 0;
            }
        }
        const Tile* costs = &costs_[first];
        for (int x = 0; x < width; ++x) {
            steps[x] = legalSteps(moves, steps[x] & (costs[x] != 0 ? 0xFF : 0));
        }
    }
}

} // namespace wayfront
