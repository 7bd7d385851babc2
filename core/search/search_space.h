#pragma once

#include "core/base/zeroed_array.h"
#include "core/grid/cost.h"
#include "core/grid/inflation.h"
#include "core/grid/layout.h"
#include "core/grid/map.h"
#include "core/search/options.h"

namespace wayfront {

/// A grid and its rules as planners read them: for each Cell, a cost and the legal steps.
class SearchSpace {
public:
    /// Costs what changed since the last call. Returns the areas in which costs or steps may have.
    std::vector<Rect> update(const Grid& grid, const Rules& rules, Margin margin = Margin::Unmarked);

    [[nodiscard]] const Layout& layout() const { return layout_; }
    [[nodiscard]] const Rules& rules() const { return rules_; }
    [[nodiscard]] MapTraits traits() const { return {rules_.moves, terrainCells_ > 0}; }
    /// With the robot's margin marked.
    [[nodiscard]] const Grid& grid() const { return grid_; }

    /// Indexed by Cell: the cost of entering, 0 where blocked and on the border.
    [[nodiscard]] const Tile* costs() const { return costs_.data(); }
    /// Indexed by Cell: the legal steps, none from a blocked cell.
    [[nodiscard]] const Directions* steps() const { return steps_.data(); }

    [[nodiscard]] Cost stepCost(Cell from, Direction direction) const {
        return kStepCosts[direction] * costs_[layout_.step(from, direction)];
    }

private:
    void copyCosts(Rect area);
    void findSteps(Rect area);
    void removeGrazes(Rect area, const Footprint& footprint);

    Inflation inflation_;
    Grid grid_;
    Rules rules_;
    Layout layout_;
    ZeroedArray<Tile> costs_;
    ZeroedArray<Directions> steps_;
    std::int64_t terrainCells_ = 0;
};

} // namespace wayfront
