#pragma once

#include "core/base/zeroed_array.h"
#include "core/grid/cost.h"
#include "core/grid/inflation.h"
#include "core/grid/layout.h"
#include "core/grid/map.h"
#include "core/search/options.h"

namespace wayfront {

/// Reads the legal steps of a SearchSpace, until that is next updated. Small enough to copy into a loop.
struct StepReader {
    const Directions* flat; ///< Indexed by Cell: the steps within its level.
    const Tile* climbable;  ///< Indexed by Cell: not 0 where a step may go straight up or down from or to.
    int up;                 ///< From a cell to the one above it.
    Moves moves;

    /// On a map with levels.
    [[nodiscard]] unsigned stacked(Cell cell) const {
        const Directions here = flat[cell];
        const auto climbs = [&](Direction vertical, Cell beyond) {
            return climbable[beyond] != 0 ? legalClimbs(moves, vertical, here, flat[beyond]) : 0;
        };
        return climbable[cell] == 0 ? here : here | climbs(kUp, cell + up) | climbs(kDown, cell - up);
    }
};

/// A grid and its rules as planners read them: for each Cell, a cost and the legal steps.
class SearchSpace {
public:
    /// Costs what changed since the last call. Returns the areas in which costs or steps may have.
    std::vector<Rect> update(const Grid& grid, const Rules& rules, Margin margin = Margin::Unmarked);

    [[nodiscard]] const Layout& layout() const { return layout_; }
    [[nodiscard]] const Rules& rules() const { return rules_; }
    [[nodiscard]] MapTraits traits() const {
        return MapTraits::of(layout_.size(), rules_.moves, terrainCells_ > 0);
    }
    /// With the robot's margin marked.
    [[nodiscard]] const Grid& grid() const { return grid_; }

    /// Indexed by Cell: the cost of entering, 0 where blocked and on the border.
    [[nodiscard]] const Tile* costs() const { return costs_.data(); }
    /// Indexed by Cell: the legal steps within its level, none from a blocked cell.
    [[nodiscard]] const Directions* steps() const { return steps_.data(); }
    [[nodiscard]] StepReader reader() const {
        return {steps(), isVolume(rules_.moves) ? costs() : stairs_.data(), layout_.offset(kUp),
                rules_.moves};
    }
    /// All the legal steps from a cell.
    [[nodiscard]] unsigned stepsAt(Cell cell) const {
        return layout_.size().hasLevels() ? reader().stacked(cell) : steps_[cell];
    }

    [[nodiscard]] Cost stepCost(Cell from, Direction direction) const {
        return kStepCosts[direction] * costs_[layout_.step(from, direction)];
    }

private:
    void copyCosts(Rect area);
    void copyStairs(Rect area);
    void findSteps(Rect area);
    void removeGrazes(Rect area, const Footprint& footprint);

    Inflation inflation_;
    Grid grid_;
    Rules rules_;
    Layout layout_;
    ZeroedArray<Tile> costs_;
    ZeroedArray<Directions> steps_;
    ZeroedArray<Tile> stairs_;
    std::int64_t terrainCells_ = 0;
};

} // namespace wayfront
