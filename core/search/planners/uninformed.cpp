// Breadth-first search (Moore, 1959) and depth-first search, which rank cells by arrival alone.

#include "core/search/best_first.h"
#include "core/search/planners/step_expander.h"
#include "core/search/queues/line_queue.h"

namespace wayfront {
namespace {

template <bool kNewestFirst>
struct ByArrival {
    // To go deep, depth-first search must take over cells that an earlier branch has only opened.
    static constexpr Replace kReplace = kNewestFirst ? Replace::Always : Replace::Never;
    static constexpr bool kConsistent = false;
    Cost arrivals = 0;

    void begin(Point /*toGoal*/) { arrivals = 0; }
    Cost key(Cost /*g*/, Point /*toGoal*/, Cell /*cell*/, Cell /*parent*/) {
        return kNewestFirst ? --arrivals : ++arrivals;
    }
};

} // namespace

std::unique_ptr<Planner> makeBfs(const PlannerSetup& setup) {
    return assemble<LineQueue<false>>(setup, StepExpander(setup.workspace, ByArrival<false>{}));
}

std::unique_ptr<Planner> makeDfs(const PlannerSetup& setup) {
    return assemble<LineQueue<true>>(setup, StepExpander(setup.workspace, ByArrival<true>{}));
}

} // namespace wayfront
