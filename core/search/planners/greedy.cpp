// Greedy best-first search (Doran and Michie, 1966).

#include "core/search/best_first.h"
#include "core/search/heuristic.h"
#include "core/search/planners/step_expander.h"
#include "core/search/queues/fronted_heap.h"

namespace wayfront {
namespace {

struct ByEstimateAlone {
    static constexpr Replace kReplace = Replace::IfCheaper;
    static constexpr bool kConsistent = false;
    Heuristic heuristic;
    [[nodiscard]] Cost key(Cost /*g*/, Point toGoal, Cell /*cell*/, Cell /*parent*/) const {
        return heuristic(toGoal);
    }
};

} // namespace

std::unique_ptr<Planner> makeGreedy(const PlannerSetup& setup) {
    return assemble<FrontedHeap>(
        setup, StepExpander(setup.workspace, ByEstimateAlone{Heuristic(setup.options.heuristic)}));
}

} // namespace wayfront
