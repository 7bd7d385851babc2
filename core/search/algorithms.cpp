#include "core/search/algorithms.h"

#include "core/search/heuristic.h"
#include "core/search/workspace.h"

namespace wayfront {
namespace {

bool overestimates(const SearchOptions& options, Moves moves) {
    const HeuristicKind heuristic = effectiveHeuristic(options, moves);
    const bool anyAngle = infoOf(options.algorithm).successors == Successors::AnyAngle;
    if (heuristic == HeuristicKind::Manhattan || heuristic == HeuristicKind::Hybrid) {
        return anyAngle || moves != Moves::Four;
    }
    return heuristic == HeuristicKind::Octile && anyAngle;
}

bool isInflated(const SearchOptions& options) {
    return options.heuristic != HeuristicKind::Zero && (options.weight > 1 || options.dynamicWeight > 0);
}

std::optional<Text> tuningRefusal(const SearchOptions& options, Moves moves) {
    const AlgorithmInfo& info = infoOf(options.algorithm);
    const auto isWeight = [](double value) { return value >= 0 && value <= kMaxWeight; };
    if (!isWeight(options.weight) || !isWeight(options.dynamicWeight)) {
        return Text::tr("a weight must be from 0 to %1").arg(kMaxWeight);
    }
    if (info.tuning == Tuning::None && options.heuristic != HeuristicKind::Auto &&
        options.heuristic != HeuristicKind::Zero) {
        return Text::tr("%1 uses no heuristic").arg(info.label);
    }
    if (info.tuning == Tuning::SafeHeuristic && overestimates(options, moves)) {
        return Text::tr("%1 needs a heuristic that never overestimates, and %2 overestimates diagonal moves")
            .arg(info.label)
            .arg(rowOf(heuristicTable(), options.heuristic).label);
    }
    if (info.tuning < Tuning::FixedWeight && options.weight != 1) {
        return Text::tr("%1 takes no weight").arg(info.label);
    }
    if (info.tuning < Tuning::AnyWeight && options.dynamicWeight != 0) {
        return Text::tr("%1 takes no dynamic weight").arg(info.label);
    }
    return std::nullopt;
}

} // namespace

std::span<const AlgorithmInfo> algorithmTable() {
    using enum Priority;
    using enum Successors;
    static const std::vector<AlgorithmInfo> kTable{
        {Algorithm::AStar, "astar", Text::tr("A*"),
         Text::tr("Takes the cell with the lowest cost so far plus estimate"), F, Tuning::AnyWeight,
         Neighbours, makeAStar},
        {Algorithm::Dijkstra, "dijkstra", Text::tr("Dijkstra"),
         Text::tr("Takes the cell with the lowest cost so far"), G, Tuning::None, Neighbours, makeAStar},
        {Algorithm::Bfs, "bfs", Text::tr("BFS"),
         Text::tr("Breadth-first: takes the cell that has waited longest"), Oldest, Tuning::None, Neighbours,
         makeBfs},
        {Algorithm::Dfs, "dfs", Text::tr("DFS"), Text::tr("Depth-first: takes the cell found last"), Newest,
         Tuning::None, Neighbours, makeDfs},
        {Algorithm::Greedy, "greedy", Text::tr("Greedy best-first"),
         Text::tr("Takes the cell that looks nearest to the goal"), H, Tuning::Heuristic, Neighbours,
         makeGreedy},
        {Algorithm::Bidirectional, "bidirectional", Text::tr("Bidirectional A*"),
         Text::tr("Searches from both ends until no better meeting is possible"), BalancedF,
         Tuning::SafeHeuristic, Neighbours, makeBidirectional},
        {Algorithm::Jps, "jps", Text::tr("JPS"),
         Text::tr("Jump point search: A* that stops only where a path may have to turn"), F,
         Tuning::SafeHeuristic, JumpPoints, makeJps},
        {Algorithm::JpsPlus, "jps+", Text::tr("JPS+"),
         Text::tr("Jump point search with the jumps worked out beforehand"), F, Tuning::SafeHeuristic,
         JumpPoints, makeJpsPlus},
        {Algorithm::Theta, "theta", Text::tr("Theta*"), Text::tr("A* with straight lines at any angle"), F,
         Tuning::FixedWeight, AnyAngle, makeTheta},
    };
    return kTable;
}

HeuristicKind effectiveHeuristic(const SearchOptions& options, Moves moves) {
    const AlgorithmInfo& info = infoOf(options.algorithm);
    if (info.tuning == Tuning::None) {
        return HeuristicKind::Zero;
    }
    if (options.heuristic != HeuristicKind::Auto) {
        return options.heuristic;
    }
    return info.successors == Successors::AnyAngle ? HeuristicKind::Euclidean : tightestHeuristic(moves);
}

std::optional<Text> refusal(const SearchOptions& options, MapTraits map) {
    const AlgorithmInfo& info = infoOf(options.algorithm);
    if (info.successors != Successors::Neighbours && map.hasTerrain) {
        return Text::tr("%1 needs every free cell to cost 1, and this map has terrain").arg(info.label);
    }
    if (info.successors == Successors::JumpPoints && map.moves != Moves::Four && map.moves != Moves::Eight) {
        return Text::tr("%1 works with moves 4 and 8 only").arg(info.label);
    }
    return tuningRefusal(options, map.moves);
}

std::optional<Text> caveat(const SearchOptions& options, MapTraits map) {
    const AlgorithmInfo& info = infoOf(options.algorithm);
    if (info.priority == Priority::Newest) {
        return Text::tr("DFS keeps the first path that it finds");
    }
    if (info.priority == Priority::H) {
        return Text::tr("greedy search ignores the cost so far");
    }
    if (info.priority == Priority::Oldest && map.hasTerrain) {
        return Text::tr("BFS counts steps and ignores terrain costs");
    }
    if (info.priority == Priority::Oldest && map.moves != Moves::Four) {
        return Text::tr("BFS counts a diagonal step the same as a straight one");
    }
    if (overestimates(options, map.moves)) {
        return Text::tr("%1 overestimates diagonal moves")
            .arg(rowOf(heuristicTable(), options.heuristic).label);
    }
    if (isInflated(options)) {
        return Text::tr("the weight makes h overestimate by up to %1×")
            .arg(options.weight * (1 + options.dynamicWeight));
    }
    if (info.successors == Successors::AnyAngle) {
        return Text::tr("Theta* tries only some of the straight shortcuts");
    }
    return std::nullopt;
}

SearchOptions withoutUnused(SearchOptions options, Moves moves) {
    const Tuning tuning = infoOf(options.algorithm).tuning;
    if (tuning == Tuning::None || (tuning == Tuning::SafeHeuristic && overestimates(options, moves))) {
        options.heuristic = HeuristicKind::Auto;
    }
    if (tuning < Tuning::FixedWeight) {
        options.weight = 1;
    }
    if (tuning < Tuning::AnyWeight) {
        options.dynamicWeight = 0;
    }
    return options;
}

Text describe(const SearchOptions& options) {
    Text text = infoOf(options.algorithm).label;
    const auto addIf = [&text](bool differs, const Text& part) {
        if (differs) {
            text = Text::tr("%1 · %2").arg(text).arg(part);
        }
    };
    addIf(options.heuristic != HeuristicKind::Auto, rowOf(heuristicTable(), options.heuristic).label);
    addIf(options.weight != 1, Text::tr("weight %1").arg(options.weight));
    addIf(options.dynamicWeight != 0, Text::tr("ε = %1").arg(options.dynamicWeight));
    addIf(options.queue != QueueKind::Auto, rowOf(queueTable(), options.queue).label);
    return text;
}

std::unique_ptr<Planner> makePlanner(Workspace& workspace, const SearchOptions& options,
                                     Recording* recording) {
    const MapTraits map = workspace.space().traits();
    if (const auto reason = refusal(options, map)) {
        throw InputError(*reason);
    }
    PlannerSetup setup{workspace, options, !overestimates(options, map.moves) && !isInflated(options),
                       recording};
    setup.options.heuristic = effectiveHeuristic(options, map.moves);
    return infoOf(options.algorithm).make(setup);
}

} // namespace wayfront
