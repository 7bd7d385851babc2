// A* (Hart, Nilsson and Raphael, 1968), which is Dijkstra's algorithm (1959) when h is zero, and
// its dynamically weighted form (Pohl, 1973).

#include "core/search/best_first.h"
#include "core/search/heuristic.h"
#include "core/search/planners/step_expander.h"
#include "core/search/queues/radix_queue.h"
#include "core/search/queues/rise_queue.h"

#include <set>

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

class FadingExpander : public StepExpander<ByFadingEstimate> {
public:
    using StepExpander::StepExpander;

    /// A cheaper route can be shallower, and so have a higher key than the entry that it replaces.
    [[nodiscard]] bool isStale(const Entry& entry) const {
        return entry.key != ranking_.currentKey(labels().g(labels()[entry.cell]),
                                                goalPoint_ - layout_.point(entry.cell), entry.cell);
    }

    /// Reopening may have shortened the route to an ancestor since the goal's g was set.
    [[nodiscard]] Cost cost() const {
        if (Expander::cost() == kInfiniteCost) {
            return kInfiniteCost;
        }
        Cost total = 0;
        for (Cell cell = goal_; cell != start_;
             cell = layout_.step(cell, opposite(labels()[cell].arrival()))) {
            total += kStepCosts[labels()[cell].arrival()] * costs_[cell];
        }
        return total;
    }
};

/// The amounts by which one step on plain floor can raise f, largest first.
std::vector<Cost> possibleRises(const Heuristic& heuristic, Moves moves) {
    std::set<Cost, std::greater<>> rises;
    // By symmetry, offsets near the axis and the diagonal of one quadrant show every case.
    for (int y = 0; y <= 3; ++y) {
        for (int x = 0; x <= 3; ++x) {
            forEachDirection(legalSteps(moves, 0xFF), [&](Direction direction) {
                rises.insert(kStepCosts[direction] + heuristic(Point{x, y} - kSteps[direction]) -
                             heuristic({x, y}));
            });
        }
    }
    rises.erase(0);
    return {rises.begin(), rises.end()};
}

template <class Ranking>
std::unique_ptr<Planner> makeConsistent(const PlannerSetup& setup, const Heuristic& heuristic,
                                        Ranking ranking) {
    const StepExpander policy(setup.workspace, ranking);
    const MapTraits traits = setup.workspace.space().traits();
    if (setup.options.queue != QueueKind::Auto || traits.hasTerrain || heuristic.usesLength() ||
        setup.options.weight != 1) {
        return assemble<RadixQueue>(setup, policy);
    }
    const std::vector<Cost> rises = possibleRises(heuristic, traits.moves);
    if (rises.size() == 1) {
        return assembleOn(setup, policy, RiseQueue<1>(rises));
    }
    if (rises.size() == 2) {
        return assembleOn(setup, policy, RiseQueue<2>(rises));
    }
    return assembleOn(setup, policy, RiseQueue<5>(rises));
}

} // namespace

std::unique_ptr<Planner> makeAStar(const PlannerSetup& setup) {
    const SearchOptions& options = setup.options;
    const Heuristic heuristic(options.heuristic, options.weight);
    if (options.heuristic == HeuristicKind::Zero) {
        return makeConsistent(setup, heuristic, ByCost{});
    }
    if (options.dynamicWeight > 0) {
        const bool straight = setup.workspace.space().traits().moves == Moves::Four;
        const Heuristic stepsNeeded(straight ? HeuristicKind::Manhattan : HeuristicKind::Chebyshev);
        return assemble<BinaryHeap>(
            setup, FadingExpander(setup.workspace, {heuristic, options.dynamicWeight, stepsNeeded,
                                                    &setup.workspace.labels()}));
    }
    if (setup.keysNeverFall) {
        return makeConsistent(setup, heuristic, ByEstimate<true>{heuristic});
    }
    return assemble<BinaryHeap>(setup, StepExpander(setup.workspace, ByEstimate<false>{heuristic}));
}

} // namespace wayfront
