// A* (Hart, Nilsson and Raphael, 1968), which is Dijkstra's algorithm (1959) when h is zero, and
// its dynamically weighted form (Pohl, 1973).

#include "core/search/best_first.h"
#include "core/search/heuristic.h"
#include "core/search/planners/rise_table.h"
#include "core/search/planners/step_expander.h"
#include "core/search/queues/fronted_heap.h"
#include "core/search/queues/radix_queue.h"
#include "core/search/queues/rise_queue.h"

namespace wayfront {
namespace {

struct ByCost {
    static constexpr Replace kReplace = Replace::IfCheaper;
    static constexpr bool kConsistent = true;
    static Cost key(Cost g, Point /*toGoal*/, Cell /*cell*/, Cell /*parent*/) { return g; }
};

template <bool kIsConsistent>
struct ByEstimate {
    static constexpr Replace kReplace = Replace::IfCheaper;
    static constexpr bool kConsistent = kIsConsistent;
    Heuristic heuristic;
    [[nodiscard]] Cost key(Cost g, Point toGoal, Cell /*cell*/, Cell /*parent*/) const {
        return g + heuristic(toGoal);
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

struct ByEstimateOnFloor : ByEstimate<true> {
    RiseTable table;

    [[nodiscard]] const Rises& risesAt(Point toGoal) const { return table.at(toGoal); }
};

/// Unlike a fixed weight, a weight that fades keeps its bound only if cells can be reopened.
struct ByFadingEstimate {
    static constexpr Replace kReplace = Replace::IfCheaperEvenIfClosed;
    static constexpr bool kConsistent = false;
    Heuristic heuristic;
    double epsilon;
    Heuristic stepsNeeded;
    Labels* labels;
    std::uint32_t* depths = nullptr;
    double goalDepth = 1;

    void begin(Point toGoal) {
        depths = labels->extras();
        goalDepth = std::max(1.0, toLength(stepsNeeded(toGoal)));
    }
    [[nodiscard]] Cost key(Cost g, Point toGoal, Cell cell, Cell parent) const {
        depths[cell] = cell == parent ? 0 : depths[parent] + 1;
        return currentKey(g, toGoal, cell);
    }
    [[nodiscard]] Cost currentKey(Cost g, Point toGoal, Cell cell) const {
        const double weight = 1 + (epsilon * std::max(0.0, 1 - (depths[cell] / goalDepth)));
        return g + static_cast<Cost>(weight * static_cast<double>(heuristic(toGoal)));
    }
};

template <class Topology>
class FadingExpander : public StepExpander<Topology, ByFadingEstimate> {
public:
    using StepExpander<Topology, ByFadingEstimate>::StepExpander;

    /// A cheaper route can be shallower, and so have a higher key than the entry that it replaces.
    [[nodiscard]] bool isStale(const Entry& entry) const {
        return entry.key !=
               this->ranking_.currentKey(
                   this->labels().g(this->labelOf(entry.cell)),
                   Topology::offset(Topology::point(this->layout_, entry.cell), this->goalPoint_),
                   entry.cell);
    }

    /// Reopening may have shortened the route to an ancestor since the goal's g was set.
    [[nodiscard]] Cost cost() const {
        if (Expander::cost() == kInfiniteCost) {
            return kInfiniteCost;
        }
        Cost total = 0;
        for (Cell cell = this->goal_; cell != this->start_;) {
            const Direction arrival = this->labelOf(cell).arrival();
            total += kStepCosts[arrival] * this->costs_[cell];
            cell = this->layout_.step(cell, arrival, -1);
        }
        return total;
    }
};

std::unique_ptr<Planner> makeConsistent(const PlannerSetup& setup, const Heuristic& heuristic) {
    Workspace& workspace = setup.workspace;
    const MapTraits traits = workspace.space().traits();
    const bool hasFewRises = setup.options.queue == QueueKind::Auto && !traits.hasTerrain &&
                             !traits.hasLevels && !heuristic.usesLength() && setup.options.weight == 1;
    if (setup.options.heuristic == HeuristicKind::Zero) {
        return hasFewRises
                   ? assembleOn(setup, StepExpander(workspace, Flat(), ByCostOnFloor{}), RiseQueue<2>())
                   : assembleSteps<RadixQueue>(setup, ByCost{});
    }
    if (!hasFewRises) {
        return assembleSteps<RadixQueue>(setup, ByEstimate<true>{heuristic});
    }
    const RiseTable table(heuristic, traits.moves);
    const StepExpander policy(workspace, Flat(), ByEstimateOnFloor{{heuristic}, table});
    return table.amounts() == 1 ? assembleOn(setup, policy, RiseQueue<1>())
                                : assembleOn(setup, policy, RiseQueue<5>());
}

std::unique_ptr<Planner> makeAStar(const PlannerSetup& setup) {
    const SearchOptions& options = setup.options;
    const Heuristic heuristic = setup.heuristic();
    if (setup.keysNeverFall) {
        return makeConsistent(setup, heuristic);
    }
    if (options.dynamicWeight > 0) {
        const Moves moves = setup.workspace.space().traits().moves;
        const Heuristic stepsNeeded(hasDiagonals(moves) ? HeuristicKind::Chebyshev : HeuristicKind::Manhattan,
                                    moves);
        const ByFadingEstimate ranking{heuristic, options.dynamicWeight, stepsNeeded,
                                       &setup.workspace.labels()};
        return withTopology(setup.workspace.space(), [&]<class Topology>(Topology topology) {
            return assemble<FrontedHeap>(setup, FadingExpander<Topology>(setup.workspace, topology, ranking));
        });
    }

    return assembleSteps<FrontedHeap>(setup, ByEstimate<false>{heuristic});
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
