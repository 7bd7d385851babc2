#include "core/search/planners/fading_astar.h"

#include "core/search/estimators.h"
#include "core/search/planners/step_expander.h"
#include "core/search/queues/fronted_heap.h"

namespace wayfront {

namespace {

/// Dynamic weighting (Pohl, 1973). Unlike a fixed weight, one that fades keeps its bound W only if cells can
/// be reopened, but doing so at once can take exponential time. So a reopened cell waits at the key W·(g +
/// h), the highest that keeps the bound. Such cells come out in plain A*'s order, and none is expanded a
/// third time.
template <class Estimator>
struct ByFadingEstimate {
    static constexpr Replace kReplace = Replace::IfCheaperEvenIfClosed;
    static constexpr bool kConsistent = false;
    static constexpr std::uint32_t kReopened = ~0U; ///< In place of a depth.
    Estimator estimate;
    double weight;
    double epsilon;
    Heuristic stepsNeeded;
    Labels* labels;
    std::uint32_t* depths = nullptr;
    double fadePerStep = 0;

    void begin(Point toGoal) {
        depths = labels->extras();
        fadePerStep = epsilon / std::max(1.0, toLength(stepsNeeded(toGoal)));
    }

    [[nodiscard]] Cost key(const Arrival& route) const {
        const Label held = (*labels)[route.cell];
        if (labels->isReached(held) && (held.isClosed() || depths[route.cell] == kReopened)) {
            depths[route.cell] = kReopened;
        } else { // A reopened cell has lost its depth, and what it finds counts as deep.
            depths[route.cell] =
                route.cell == route.parent ? 0 : std::min(depths[route.parent], kReopened - 2) + 1;
        }
        return currentKey(route);
    }

    [[nodiscard]] Cost currentKey(const Arrival& route) const {
        const auto h = static_cast<double>(estimate(route.toGoal, route.cell, route.goal));
        if (depths[route.cell] == kReopened) {
            const double plain = static_cast<double>(route.g) + (h / std::max(1.0, weight));
            return static_cast<Cost>(std::min(std::max(1.0, weight) * (1 + epsilon) * plain, 1e17));
        }
        return route.g +
               static_cast<Cost>(std::max(1.0, 1 + epsilon - (depths[route.cell] * fadePerStep)) * h);
    }
};

template <class Topology, class Ranking>
class FadingExpander : public StepExpander<Topology, Ranking> {
public:
    using StepExpander<Topology, Ranking>::StepExpander;

    /// A cheaper route can be shallower, and so have a higher key than the entry that it replaces.
    [[nodiscard]] bool isStale(const Entry& entry) const {
        const Point toGoal = Topology::offset(Topology::point(this->layout_, entry.cell), this->goalPoint_);
        return entry.key != this->ranking_.currentKey({this->labels().g(this->labelOf(entry.cell)), toGoal,
                                                       entry.cell, 0, this->goal_});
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

} // namespace

std::unique_ptr<Planner> makeFadingAStar(const PlannerSetup& setup) {
    const Moves moves = setup.workspace.space().traits().moves;
    const Heuristic stepsNeeded(hasDiagonals(moves) ? HeuristicKind::Chebyshev : HeuristicKind::Manhattan,
                                moves);
    return withEstimator(setup, [&](auto estimator) {
        const ByFadingEstimate ranking{estimator, setup.options.weight, setup.options.dynamicWeight,
                                       stepsNeeded, &setup.workspace.labels()};
        return withTopology(setup.workspace.space(), [&]<class Topology>(Topology topology) {
            return assemble(setup,
                            FadingExpander<Topology, ByFadingEstimate<decltype(estimator)>>(
                                setup.workspace, topology, ranking),
                            FrontedHeap());
        });
    });
}

} // namespace wayfront
