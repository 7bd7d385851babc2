// Greedy best-first search (Doran and Michie, 1966).

#include "core/search/best_first.h"
#include "core/search/estimators.h"
#include "core/search/heuristic.h"
#include "core/search/planners/step_expander.h"
#include "core/search/queues/fronted_heap.h"

namespace wayfront {
namespace {

template <class Estimator>
struct ByEstimateAlone {
    static constexpr Replace kReplace = Replace::IfCheaper;
    static constexpr bool kConsistent = false;
    Estimator estimate;

    [[nodiscard]] Cost key(const Arrival& route) const {
        return estimate(route.toGoal, route.cell, route.goal);
    }
};

std::unique_ptr<Planner> makeGreedy(const PlannerSetup& setup) {
    return withEstimator(setup, [&](auto estimator) {
        return assembleSteps(setup, ByEstimateAlone{estimator}, FrontedHeap());
    });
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
