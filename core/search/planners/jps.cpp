// Jump point search (Harabor and Grastien, 2011) with the improvements of their 2014 paper: block
// scanning or a jump table, and no stops on the way along a sweep.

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

    [[nodiscard]] Jump run(Cell /*cell*/, Point point, Direction direction) const {
        return bits->scan(point, direction);
    }
    [[nodiscard]] Jump sweep(Cell cell, Direction direction) const {
        return static_cast<Jump>(contains(steps[cell], direction));
    }
};

struct TableReader {
    const JumpTable::Jumps* jumps;

    [[nodiscard]] Jump run(Cell cell, Point /*point*/, Direction direction) const {
        return jumps[cell][direction];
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
          sweeps_(traits_.moves == Moves::Four ? 0b1010U : 0xF0U) {}

    template <class Open>
    void begin(Point start, Point goal, Open&& open) {
        aim(start, goal);
        parents_ = labels().extras();
        open({start_, labels().origin(), heuristic_(goal - start), start_});
    }

    template <class Open>
    void expand(const Entry& entry, Label label, Open&& open) {
        const Cell cell = entry.cell;
        const Point here = layout_.point(cell);
        const auto offer = [&](Cell next, Point there, Direction arrival, Cost cost) {
            const Label route = label.extendedBy(cost);
            if (route.beats(labels()[next])) {
                parents_[next] = cell;
                open({next, route.arrivingBy(arrival), labels().g(route) + heuristic_(goalPoint_ - there),
                      cell});
            }
        };
        const auto run = [&](Cell from, Point point, Direction direction, Cost cost) {
            if (const Jump jump = jumper_.run(from, point, direction); jump > 0) {
                offer(layout_.step(from, direction, jump), point + (kSteps[direction] * jump), direction,
                      cost + (jump * kStraightCost));
            }
        };

        const unsigned directions = directionsFrom(cell, label);
        const Legs toGoal = legsOf(goalPoint_ - here, traits_.moves);
        const Direction towardsGoal = directionOf(toGoal.sweep == Point{} ? toGoal.run : toGoal.sweep);
        bool sweptToGoal = toGoal.sweep == Point{} && contains(directions, towardsGoal);

        forEachDirection(directions & ~sweeps_, [&](Direction direction) { run(cell, here, direction, 0); });
        forEachDirection(directions & sweeps_, [&](Direction direction) {
            const auto branches = branchesOf(direction);
            Cell at = cell;
            int swept = 0;
            Jump hop = 0;
            while ((hop = jumper_.sweep(at, direction)) > 0) {
                swept += hop;
                at = layout_.step(at, direction, hop);
                for (const Direction branch : branches) {
                    run(at, here + (kSteps[direction] * swept), branch, swept * kStepCosts[direction]);
                }
            }
            sweptToGoal |= (direction == towardsGoal) & (swept - hop >= stepsIn(toGoal.sweep));
        });
        if (sweptToGoal && runReaches(here + toGoal.sweep, toGoal.run)) {
            offer(goal_, goalPoint_, 0,
                  (stepsIn(toGoal.sweep) * kStepCosts[towardsGoal]) + (stepsIn(toGoal.run) * kStraightCost));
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

    [[nodiscard]] bool runReaches(Point from, Point run) const {
        return run == Point{} ||
               std::abs(jumper_.run(layout_.cell(from), from, directionOf(run))) >= stepsIn(run);
    }

    Heuristic heuristic_;
    Jumper jumper_;
    unsigned sweeps_;
    Cell* parents_ = nullptr;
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
