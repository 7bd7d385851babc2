#include "core/search/planners/level_jps.h"

#include "core/search/best_first.h"
#include "core/search/estimators.h"
#include "core/search/expander.h"
#include "core/search/planners/run_stops.h"
#include "core/search/queues/radix_queue.h"

namespace wayfront {
namespace {

/// Jump point search in three dimensions (Nobes, Harabor, Wybrow and Walsh, 2022), with the scan depth
/// of a diagonal limited to one cell: sweeping on would scan a plane or a volume that the estimate
/// mostly rules out. Straight runs have no limit, since they cost a word for 64 cells.
template <class Estimator>
class LevelJumpExpander : public Expander {
public:
    LevelJumpExpander(const PlannerSetup& setup, Estimator estimate)
        : Expander(setup.workspace), estimate_(estimate), stops_(setup.workspace.table<RunStops>().get()) {}

    template <class Open>
    void begin(Point start, Point goal, Open&& open) {
        aim(start, goal);
        open({start_, labels().origin(), estimate_(goal - start, start_, goal_), start_});
    }

    template <class Open>
    void expand(const Entry& entry, Label label, Open&& open) {
        const Cell cell = entry.cell;
        const Point here = layout_.stackedPoint(cell);
        const Point toGoal = goalPoint_ - here;
        const auto offer = [&](Direction direction, int length) {
            const Cell next = layout_.step(cell, direction, length);
            if (const Label route = label.extendedBy(kStepCosts[direction] * length);
                route.beats(labelOf(next))) {
                open({next, route.arrivingBy(direction),
                      labels().g(route) + estimate_(toGoal - (kSteps[direction] * length), next, goal_),
                      cell});
            }
        };
        const unsigned directions = cell == start_ ? steps_.stacked(cell) : stepsAfter(cell, label.arrival());
        const unsigned runs = stops_->pruning().runs();
        forEachDirection(directions & ~runs, [&](Direction direction) { offer(direction, 1); });
        forEachDirection(directions & runs, [&](Direction direction) {
            const int length = stops_->length(here, direction);
            const auto along = static_cast<int>(dot(toGoal, kSteps[direction]));
            if (toGoal == kSteps[direction] * along && along > 0 && along <= length) {
                offer(direction, along);
            } else if (stepsAfter(layout_.step(cell, direction, length), direction) != 0) {
                offer(direction, length);
            }
        });
    }

    /// A jump began at the first cell behind it whose cost leads up to its own.
    [[nodiscard]] std::vector<Point> path() const {
        std::vector<Point> cells{goalPoint_};
        for (Cell cell = goal_; cell != start_;) {
            const Direction arrival = labelOf(cell).arrival();
            Cost g = labels().g(labelOf(cell));
            do {
                cell = layout_.step(cell, arrival, -1);
                g -= kStepCosts[arrival];
                cells.push_back(layout_.point(cell));
            } while (!labels().isClosed(labelOf(cell)) || labels().g(labelOf(cell)) != g);
        }
        std::ranges::reverse(cells);
        return cells;
    }

private:
    [[nodiscard]] unsigned stepsAfter(Cell cell, Direction arrival) const {
        return stops_->pruning().after(arrival, steps_.stacked(layout_.step(cell, arrival, -1)),
                                       steps_.stacked(cell));
    }

    Estimator estimate_;
    const RunStops* stops_;
};

} // namespace

std::unique_ptr<Planner> makeLevelJps(const PlannerSetup& setup) {
    return withEstimator(setup, [&](auto estimator) {
        return assemble(setup, LevelJumpExpander(setup, estimator), RadixQueue());
    });
}

} // namespace wayfront
