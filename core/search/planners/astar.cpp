// A* (Hart, Nilsson and Raphael, 1968), which is Dijkstra's algorithm (1959) when h is zero.

#include "core/search/best_first.h"
#include "core/search/estimators.h"
#include "core/search/heuristic.h"
#include "core/search/planners/fading_astar.h"
#include "core/search/planners/rise_table.h"
#include "core/search/planners/step_expander.h"
#include "core/search/queues/calendar_queue.h"
#include "core/search/queues/fronted_heap.h"
#include "core/search/queues/rise_queue.h"

namespace wayfront {
namespace {

struct ByCost {
    static constexpr Replace kReplace = Replace::IfCheaper;
    static constexpr bool kConsistent = true;
    static Cost key(const Arrival& route) { return route.g; }
};

template <class Estimator, bool kIsConsistent>
struct ByEstimate {
    static constexpr Replace kReplace = Replace::IfCheaper;
    static constexpr bool kConsistent = kIsConsistent;
    Estimator estimate;

    [[nodiscard]] Cost key(const Arrival& route) const {
        // The cell beyond is the likeliest to be new when this one is expanded.
        estimate.expect((2 * route.cell) - route.parent);

        return route.g + estimate(route.toGoal, route.cell, route.goal);
    }
};

struct ByCostOnFloor : ByCost {
    static const Rises& risesAt(Point /*toGoal*/) {
        constexpr Rise kStraight{kStraightCost, 2};
        constexpr Rise kDiagonal{kDiagonalCost, 1};
        static constexpr Rises kRises{kStraight, kStraight, kStraight, kStraight,
                                      kDiagonal, kDiagonal, kDiagonal, kDiagonal};
        return kRises;
    }
};

struct ByEstimateOnFloor : ByEstimate<GeometricEstimator, true> {
    RiseTable table;

    [[nodiscard]] const Rises& risesAt(Point toGoal) const { return table.at(toGoal); }
};

/// For a flat map. Unrolling is worth its compile time only where nothing is recorded.
template <class Ranking, class Queue>
std::unique_ptr<Planner> assembleUnrolled(const PlannerSetup& setup, Ranking ranking, Queue queue) {
    if (setup.recording != nullptr) {
        return std::make_unique<BestFirst<StepExpander<Flat, Ranking>, Queue, Recorder>>(
            StepExpander(setup.workspace, Flat(), ranking), std::move(queue), Recorder(*setup.recording));
    }
    return std::make_unique<BestFirst<StepExpander<UnrolledFlat, Ranking>, Queue, NoRecorder>>(
        StepExpander(setup.workspace, UnrolledFlat(), ranking), std::move(queue), NoRecorder());
}

std::unique_ptr<Planner> makeOnFewRises(const PlannerSetup& setup) {
    if (setup.options.heuristic == HeuristicKind::Zero) {
        return assembleUnrolled(setup, ByCostOnFloor{}, RiseQueue<2>());
    }
    const RiseTable table(setup.heuristic(), setup.workspace.space().traits().moves);
    const ByEstimateOnFloor ranking{{{setup.heuristic()}}, table};
    return table.amounts() == 1
               ? assembleOn(setup, StepExpander(setup.workspace, Flat(), ranking), RiseQueue<1>())
               : assembleUnrolled(setup, ranking, RiseQueue<5>());
}

std::unique_ptr<Planner> makeAStar(const PlannerSetup& setup) {
    const SearchOptions& options = setup.options;
    const MapTraits map = setup.workspace.space().traits();
    if (setup.keysNeverFall && options.queue == QueueKind::Auto && options.weight == 1 && !map.hasTerrain &&
        !map.hasLevels && options.heuristic != HeuristicKind::Landmarks && !setup.heuristic().usesLength()) {
        return makeOnFewRises(setup);
    }
    if (options.heuristic == HeuristicKind::Zero) {
        return assembleSteps(setup, ByCost{}, CalendarQueue(setup.mostRise()));
    }
    if (options.dynamicWeight > 0) {
        return makeFadingAStar(setup);
    }
    return withEstimator(setup, [&]<class Estimator>(Estimator estimator) {
        if (!setup.keysNeverFall) {
            return assembleSteps(setup, ByEstimate<Estimator, false>{estimator}, FrontedHeap());
        }
        const ByEstimate<Estimator, true> ranking{estimator};
        return options.queue == QueueKind::Auto && !map.hasLevels
                   ? assembleUnrolled(setup, ranking, CalendarQueue(setup.mostRise()))
                   : assembleSteps(setup, ranking, CalendarQueue(setup.mostRise()));
    });
}

} // namespace

AlgorithmInfo aStarInfo() {
    AlgorithmInfo info{Algorithm::AStar, "astar",
                       Text::tr("A*"),   Text::tr("Takes the cell with the lowest cost so far plus estimate"),
                       makeAStar,        Tuning::AnyWeight};
    info.followsTextbooks = true;
    return info;
}

AlgorithmInfo dijkstraInfo() {
    AlgorithmInfo info{Algorithm::Dijkstra, "dijkstra", Text::tr("Dijkstra"),
                       Text::tr("Takes the cell with the lowest cost so far"), makeAStar};
    info.followsTextbooks = true;
    info.words.keyName = Text::verbatim("g");
    info.words.take = Text::tr("  take the cell with the lowest g");
    info.words.whyTaken = [](const Taken& taken) {
        return Text::tr("Took %1: its g = %2 is the lowest on the open list.").arg(taken.cell).arg(taken.g);
    };
    return info;
}

} // namespace wayfront
