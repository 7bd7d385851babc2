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
    Cost key(const Arrival& /*route*/) { return kNewestFirst ? --arrivals : ++arrivals; }
};

std::unique_ptr<Planner> makeBfs(const PlannerSetup& setup) {
    return assembleSteps(setup, ByArrival<false>{}, LineQueue<false>());
}

std::unique_ptr<Planner> makeDfs(const PlannerSetup& setup) {
    return assembleSteps(setup, ByArrival<true>{}, LineQueue<true>());
}

} // namespace

AlgorithmInfo bfsInfo() {
    AlgorithmInfo info{Algorithm::Bfs, "bfs", Text::tr("BFS"),
                       Text::tr("Breadth-first: takes the cell that has waited longest"), makeBfs};
    info.caveat = [](MapTraits map) {
        if (map.hasTerrain) {
            return Text::tr("BFS counts steps and ignores terrain costs");
        }
        return hasDiagonals(map.moves) ? Text::tr("BFS counts a diagonal step the same as a straight one")
                                       : Text();
    };
    info.followsTextbooks = true;
    info.countsSteps = true;
    info.words.keyName = {};
    info.words.take = Text::tr("  take the oldest cell");
    info.words.improve = Text::tr("    otherwise leave it");
    info.words.whyTaken = [](const Taken& taken) {
        return Text::tr("Took %1, which has waited longest (since step %2).")
            .arg(taken.cell)
            .arg(taken.openedAt);
    };
    return info;
}

AlgorithmInfo dfsInfo() {
    AlgorithmInfo info{Algorithm::Dfs, "dfs", Text::tr("DFS"),
                       Text::tr("Depth-first: takes the cell found last"), makeDfs};
    info.caveat = [](MapTraits) { return Text::tr("DFS keeps the first path that it finds"); };
    info.followsTextbooks = true;
    info.countsSteps = true;
    info.words.keyName = {};
    info.words.take = Text::tr("  take the newest cell");
    info.words.improve = Text::tr("    if open, make it the newest");
    info.words.whyTaken = [](const Taken& taken) {
        return Text::tr("Took %1, the cell found last.").arg(taken.cell);
    };
    info.words.improved = Text::tr("Took over %1.");
    return info;
}

} // namespace wayfront
