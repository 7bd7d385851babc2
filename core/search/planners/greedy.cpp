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

std::unique_ptr<Planner> makeGreedy(const PlannerSetup& setup) {
    return assembleSteps<FrontedHeap>(setup, ByEstimateAlone{setup.heuristic()});
}

} // namespace

AlgorithmInfo greedyInfo() {
    AlgorithmInfo info{Algorithm::Greedy,
                       "greedy",
                       Text::tr("Greedy best-first"),
                       Text::tr("Takes the cell that looks nearest to the goal"),
                       makeGreedy,
                       Tuning::Heuristic};
    info.caveat = [](MapTraits) { return Text::tr("greedy search ignores the cost so far"); };
    info.followsTextbooks = true;
    info.words.keyName = Text::verbatim("h");
    info.words.take = Text::tr("  take the cell with the lowest h");
    info.words.whyTaken = [](const Taken& taken) {
        return Text::tr("Took %1: its h = %2 is the lowest on the open list.").arg(taken.cell).arg(taken.h);
    };
    return info;
}

} // namespace wayfront
