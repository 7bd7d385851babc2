#pragma once

#include "core/search/planners/jump_table.h"

// How jump point search finds a cell's successors (Harabor and Grastien, 2011), with the
// improvements of their 2014 paper: block scanning or a jump table, and no stops along a sweep.
namespace wayfront {

/// A jump point, and how it is reached from the cell being expanded.
struct Landing {
    Cost cost;
    Cell cell;
    Direction arrival;
};

/// Finds jumps as it goes, so a sweep looks at every cell.
struct Scanner {
    const WallBits* bits;
    const Directions* steps;

    [[nodiscard]] WallBits::Runner along(Direction direction) const { return bits->along(direction); }
    [[nodiscard]] Jump sweep(Cell cell, Direction direction) const {
        return static_cast<Jump>(contains(steps[cell], direction));
    }
};

struct TableReader {
    const JumpTable::Jumps* jumps;

    [[nodiscard]] auto along(Direction direction) const {
        return
            [table = jumps, direction](Cell cell, Point /*point*/) -> Jump { return table[cell][direction]; };
    }
    [[nodiscard]] Jump sweep(Cell cell, Direction direction) const { return jumps[cell][direction]; }
};

/// Straight on, and around each corner that the run into `cell` has just passed.
inline unsigned directionsAfter(const Layout& layout, const Directions* steps, Moves moves, Cell cell,
                                Direction arrival) {
    const unsigned sides = openedSides(steps[cell], steps[layout.step(cell, opposite(arrival))], arrival);
    return legalSteps(moves, static_cast<Directions>(0xF0U | sides | (1U << arrival))) & steps[cell];
}

/// Calls visit(Landing) for each jump point that lies in one of `directions` from `cell`.
template <class Jumper, class Visit>
void forEachLanding(const Jumper& jumper, const Layout& layout, Moves moves, Cell cell, unsigned directions,
                    Visit visit) {
    const Point here = layout.flatPoint(cell);
    const auto run = [&](const auto& runner, Cell from, Point point, Direction direction, Cost cost) {
        if (const Jump jump = runner(from, point); jump > 0) {
            visit(Landing{cost + (jump * kStraightCost), layout.step(from, direction, jump), direction});
        }
    };
    forEachDirectionUnrolled(directions, [&](Direction direction) {
        if (!isSweep(moves, direction)) {
            run(jumper.along(direction), cell, here, direction, 0);
            return;
        }
        const auto [oneBranch, otherBranch] = branchesOf(direction);
        const auto alongOne = jumper.along(oneBranch);
        const auto alongOther = jumper.along(otherBranch);
        Cell at = cell;
        Point point = here;
        Cost cost = 0;
        for (Jump hop = 0; (hop = jumper.sweep(at, direction)) > 0;) {
            at = layout.step(at, direction, hop);
            point = point + (kSteps[direction] * hop);
            cost += hop * kStepCosts[direction];
            run(alongOne, at, point, oneBranch, cost);
            run(alongOther, at, point, otherBranch, cost);
        }
    });
}

} // namespace wayfront
