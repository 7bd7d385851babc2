// Jump point search (Harabor and Grastien, 2011) with the improvements of their 2014 paper: block
// scanning or a jump table, and no stops on the way along a sweep.

#include "core/base/prefetch.h"
#include "core/search/best_first.h"
#include "core/search/heuristic.h"
#include "core/search/planners/jump_legs.h"
#include "core/search/planners/jump_table.h"
#include "core/search/queues/radix_queue.h"

namespace wayfront {
namespace {

/// Finds jumps as it goes, so a sweep looks at every cell.
struct Scanner {
    const WallBits* bits;
    const Directions* steps;

    void expect(Cell cell) const { prefetch(&steps[cell]); }

    [[nodiscard]] WallBits::Runner along(Direction direction) const { return bits->along(direction); }
    [[nodiscard]] Jump sweep(Cell cell, Direction direction) const {
        return static_cast<Jump>(contains(steps[cell], direction));
    }
};

struct TableReader {
    const JumpTable::Jumps* jumps;

    void expect(Cell cell) const { prefetch(&jumps[cell]); }

    [[nodiscard]] auto along(Direction direction) const {
        return
            [table = jumps, direction](Cell cell, Point /*point*/) -> Jump { return table[cell][direction]; };
    }
    [[nodiscard]] Jump sweep(Cell cell, Direction direction) const { return jumps[cell][direction]; }
};

template <class Jumper>
class JumpExpander : public Expander {
public:
    JumpExpander(const PlannerSetup& setup, Jumper jumper)
        : Expander(setup.workspace),
          heuristic_(setup.options.heuristic),
          jumper_(jumper),
          parents_(labels().extras()) {}

    template <class Open>
    void begin(Point start, Point goal, Open&& open) {
        aim(start, goal);

        goalSight_ = {goal.x - freeCellsFromGoal(kWest), goal.y - freeCellsFromGoal(kNorth),
                      goal.x + freeCellsFromGoal(kEast) + 1, goal.y + freeCellsFromGoal(kSouth) + 1};
        open({start_, labels().origin(), heuristic_(goal - start), start_});
    }

    template <class Open>
    void expand(const Entry& entry, Label label, Open&& open) {
        const Cell cell = entry.cell;
        const Point here = layout_.point(cell);
        const auto offer = [&](Cell next, Point there, Direction arrival, Cost cost) {
            const Label route = label.extendedBy(cost);
            if (route.beats(labelOf(next))) {
                jumper_.expect(next);
                parents_[next] = cell;
                open({next, route.arrivingBy(arrival), labels().g(route) + heuristic_(goalPoint_ - there),
                      cell});
            }
        };
        const auto run = [&](const auto& runner, Cell from, Point point, Direction direction, Cost cost) {
            if (const Jump jump = runner(from, point); jump > 0) {
                offer(layout_.step(from, direction, jump), point + (kSteps[direction] * jump), direction,
                      cost + (jump * kStraightCost));
            }
        };
        forEachDirectionUnrolled(directionsFrom(cell, label), [&](Direction direction) {
            if (!isSweep(traits_.moves, direction)) {
                run(jumper_.along(direction), cell, here, direction, 0);
                return;
            }
            const auto [oneBranch, otherBranch] = branchesOf(direction);
            const auto alongOne = jumper_.along(oneBranch);
            const auto alongOther = jumper_.along(otherBranch);
            Cell at = cell;
            Point point = here;
            Cost cost = 0;
            for (Jump hop = 0; (hop = jumper_.sweep(at, direction)) > 0;) {
                at = layout_.step(at, direction, hop);
                point = point + (kSteps[direction] * hop);
                cost += hop * kStepCosts[direction];
                run(alongOne, at, point, oneBranch, cost);
                run(alongOther, at, point, otherBranch, cost);
            }
        });

        // The goal is no jump point, so it is looked for apart: a sweep must reach its row or column
        // where that is in sight of it.
        if (const Legs legs = legsOf(goalPoint_ - here, traits_.moves);
            goalSight_.contains(here + legs.sweep) && canSweep(cell, legs.sweep)) {
            const Cost perSweepStep = traits_.moves == Moves::Four ? kStraightCost : kDiagonalCost;
            offer(goal_, goalPoint_, 0,
                  (stepsIn(legs.sweep) * perSweepStep) + (stepsIn(legs.run) * kStraightCost));
        }
    }

    [[nodiscard]] std::vector<Point> path() const {
        std::vector<Point> cells{goalPoint_};
        for (Cell cell = goal_; cell != start_; cell = parents_[cell]) {
            const Legs legs = legsOf(layout_.point(cell) - layout_.point(parents_[cell]), traits_.moves);
            for (const Point leg : {legs.run, legs.sweep}) {
                for (int step = 0; step < stepsIn(leg); ++step) {
                    cells.push_back(cells.back() - kSteps[directionOf(leg)]);
                }
            }
        }
        std::ranges::reverse(cells);
        return cells;
    }

private:
    /// Straight on, and around each corner that the run has just passed.
    [[nodiscard]] unsigned directionsFrom(Cell cell, Label label) const {
        if (cell == start_) {
            return steps_[cell];
        }
        const Direction arrival = label.arrival();
        const unsigned sides =
            openedSides(steps_[cell], steps_[layout_.step(cell, opposite(arrival))], arrival);
        return legalSteps(traits_.moves, static_cast<Directions>(0xF0U | sides | (1U << arrival))) &
               steps_[cell];
    }

    [[nodiscard]] int freeCellsFromGoal(Direction direction) const {
        for (int count = 0;;) {
            const Jump jump = jumper_.along(direction)(layout_.step(goal_, direction, count),
                                                       goalPoint_ + (kSteps[direction] * count));
            count += std::abs(jump);
            if (jump <= 0) {
                return count;
            }
        }
    }

    [[nodiscard]] bool canSweep(Cell from, Point leg) const {
        const Direction direction = directionOf(leg);
        int swept = 0;
        for (Jump hop = 1; hop > 0 && swept < stepsIn(leg); swept += std::abs(hop)) {
            hop = jumper_.sweep(layout_.step(from, direction, swept), direction);
        }
        return swept >= stepsIn(leg);
    }

    Heuristic heuristic_;
    Jumper jumper_;

    Cell* parents_;
    Rect goalSight_; ///< Around the free cells of the goal's row and column.
};

} // namespace

std::unique_ptr<Planner> makeJps(const PlannerSetup& setup) {
    return assemble<RadixQueue>(setup, JumpExpander(setup, Scanner{&setup.workspace.table<WallBits>(),
                                                                   setup.workspace.space().steps()}));
}

std::unique_ptr<Planner> makeJpsPlus(const PlannerSetup& setup) {
    return assemble<RadixQueue>(setup,
                                JumpExpander(setup, TableReader{setup.workspace.table<JumpTable>().jumps()}));
}

} // namespace wayfront
