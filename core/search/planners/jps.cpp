#include "core/search/best_first.h"
#include "core/search/estimators.h"
#include "core/search/heuristic.h"
#include "core/search/planners/jump_graph.h"
#include "core/search/planners/jump_legs.h"
#include "core/search/planners/level_jps.h"
#include "core/search/queues/radix_queue.h"

// Jump point search, with and without what JumpGraph works out beforehand.
namespace wayfront {
namespace {

template <class Jumper, class Estimator>
class JumpExpander : public Expander {
public:
    /// `graph` may be null.
    JumpExpander(const PlannerSetup& setup, Estimator estimate, Jumper jumper, const JumpGraph* graph)
        : Expander(setup.workspace),
          estimate_(estimate),
          jumper_(jumper),
          graph_(graph),
          parents_(labels().extras()) {}

    template <class Open>
    void begin(Point start, Point goal, Open&& open) {
        aim(start, goal);

        goalSight_ = {goal.x - freeCellsFromGoal(kWest), goal.y - freeCellsFromGoal(kNorth),
                      goal.x + freeCellsFromGoal(kEast) + 1, goal.y + freeCellsFromGoal(kSouth) + 1};
        open({start_, labels().origin(), estimate_(goal - start, start_, goal_), start_});
    }

    template <class Open>
    void expand(const Entry& entry, Label label, Open&& open) {
        const Cell cell = entry.cell;
        const auto offer = [&](const Landing& landing) {
            if (const Label route = label.extendedBy(landing.cost); route.beats(labelOf(landing.cell))) {
                parents_[landing.cell] = cell;
                const Cost key =
                    labels().g(route) +
                    estimate_(Flat::offset(layout_.flatPoint(landing.cell), goalPoint_), landing.cell, goal_);
                open({landing.cell, route.arrivingBy(landing.arrival), key, cell});
            }
        };
        if (graph_ != nullptr && graph_->lists(cell) && cell != start_) {
            std::ranges::for_each(graph_->landings(cell, label.arrival()), offer);
        } else {
            const unsigned directions =
                cell == start_ ? steps_.flat[cell]
                               : directionsAfter(layout_, steps_.flat, traits_.moves, cell, label.arrival());
            forEachLanding(jumper_, layout_, traits_.moves, cell, directions, offer);
        }

        const Point here = layout_.flatPoint(cell);
        // The goal is no jump point, so it is looked for apart: a sweep must reach its row or column
        // where that is in sight of it.
        if (const Legs legs = legsOf(Flat::offset(here, goalPoint_), traits_.moves);
            goalSight_.contains(here + legs.sweep) && canSweep(cell, legs.sweep)) {
            const Cost perSweepStep = traits_.moves == Moves::Four ? kStraightCost : kDiagonalCost;
            offer({(stepsIn(legs.sweep) * perSweepStep) + (stepsIn(legs.run) * kStraightCost), goal_, 0});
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
        for (int left = stepsIn(leg); left > 0;) {
            const Jump hop = jumper_.sweep(from, direction);
            if (hop <= 0) {
                return left <= -hop;
            }
            from = layout_.step(from, direction, hop);
            left -= hop;
        }
        return true;
    }

    Estimator estimate_;
    Jumper jumper_;
    const JumpGraph* graph_;

    Cell* parents_;
    Rect goalSight_; ///< Around the free cells of the goal's row and column.
};

std::unique_ptr<Planner> makeJps(const PlannerSetup& setup) {
    if (setup.workspace.space().traits().hasLevels) {
        return makeLevelJps(setup);
    }
    const Scanner scanner{setup.workspace.table<WallBits>().get(), setup.workspace.space().steps()};
    return withEstimator(setup, [&](auto estimator) {
        return assemble(setup, JumpExpander(setup, estimator, scanner, nullptr), RadixQueue());
    });
}

std::unique_ptr<Planner> makeJpsPlus(const PlannerSetup& setup) {
    const JumpGraph* graph = setup.workspace.table<JumpGraph>().get();
    return withEstimator(setup, [&](auto estimator) {
        return assemble(setup, JumpExpander(setup, estimator, graph->reader(), graph), RadixQueue());
    });
}

} // namespace

AlgorithmInfo jpsInfo() {
    AlgorithmInfo info{
        Algorithm::Jps,  "jps",
        Text::tr("JPS"), Text::tr("Jump point search: A* that stops only where a path may have to turn"),
        makeJps,         Tuning::SafeHeuristic};
    info.refusal = [](MapTraits map) {
        return cutsCorners(map.moves) && !map.hasTerrain
                   ? Text::tr("%1 works only with moves that cut no corners")
                   : refuseTerrain(map);
    };
    info.bendOf = [](Point offset, MapTraits map) {
        return map.hasLevels ? Point() : legsOf(offset, map.moves).sweep;
    };
    info.words.forEach = Text::tr("  for each jump point from it:");
    info.words.added = Text::tr("Jumped to %1.");
    info.words.nothingNew = Text::tr("No jump found anything new or cheaper.");
    return info;
}

AlgorithmInfo jpsPlusInfo() {
    AlgorithmInfo info = jpsInfo();
    info.id = Algorithm::JpsPlus;
    info.name = "jps+";
    info.label = Text::tr("JPS+");
    info.summary = Text::tr("Jump point search with the jumps worked out beforehand");
    info.make = makeJpsPlus;
    info.refusal = [](MapTraits map) {
        return map.hasLevels ? Text::tr("%1 has a jump table for flat maps only; JPS works on levels")
                             : jpsInfo().refusal(map);
    };
    return info;
}

} // namespace wayfront
