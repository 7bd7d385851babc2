#include "core/search/algorithms.h"

#include "core/base/numbers.h"
#include "core/search/estimate.h"
#include "core/search/heuristic.h"
#include "core/search/workspace.h"

namespace wayfront {
namespace {

bool overestimates(const SearchOptions& options, Moves moves) {
    const HeuristicKind heuristic = effectiveHeuristic(options, moves);
    const bool anyAngle = infoOf(options.algorithm).isAnyAngle;
    if (options.diagonalCost != 0 && hasDiagonals(moves) && heuristic != HeuristicKind::Formula) {
        return Estimate(options, moves)({1, 1}, {}) > stepCostWith(options, kStraightDirections);
    }
    if (heuristic == HeuristicKind::Manhattan || heuristic == HeuristicKind::Hybrid) {
        return anyAngle || hasDiagonals(moves);
    }
    return heuristic == HeuristicKind::Octile && anyAngle;
}

bool isInflated(const SearchOptions& options) {
    return options.heuristic != HeuristicKind::Zero && (options.weight > 1 || options.dynamicWeight > 0);
}

std::optional<Text> textbookRefusal(const SearchOptions& options, Moves moves) {
    const AlgorithmInfo& info = infoOf(options.algorithm);
    if (!info.followsTextbooks) {
        return Text::tr("%1 takes no tie rule, order, diagonal cost or formula").arg(info.label);
    }
    if (options.heuristic == HeuristicKind::Landmarks) {
        return Text::tr(
            "landmarks go with no tie rule, order or diagonal cost, and are not for working by hand");
    }
    if (options.dynamicWeight != 0) {
        return Text::tr("a dynamic weight goes with no tie rule, order, diagonal cost or formula");
    }
    if (options.diagonalCost != 0 &&
        (options.diagonalCost < 1 || options.diagonalCost > 2 || moves == Moves::TwentySix)) {
        return Text::tr("a diagonal's cost is from 1 to 2, and not for moves 26");
    }
    if (hasDiagonals(moves) && options.order.size() == kStraightDirections) {
        return Text::tr("with diagonal moves, the order must name all eight directions");
    }
    return std::nullopt;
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
    if (info.isAnyAngle && options.heuristic == HeuristicKind::Landmarks) {
        return Text::tr("%1 takes no landmarks, which measure along the grid").arg(info.label);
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
    static const std::vector kTable{aStarInfo(), dijkstraInfo(), bfsInfo(),
                                    dfsInfo(),   greedyInfo(),   bidirectionalInfo(),
                                    jpsInfo(),   jpsPlusInfo(),  thetaInfo()};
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
    return info.isAnyAngle ? HeuristicKind::Euclidean : tightestHeuristic(moves);
}

Text refuseTerrain(MapTraits map) {
    return map.hasTerrain ? Text::tr("%1 needs every free cell to cost 1, and this map has terrain") : Text();
}

std::optional<Text> refusal(const SearchOptions& options, MapTraits map) {
    const AlgorithmInfo& info = infoOf(options.algorithm);
    if (const Text reason = info.refusal != nullptr ? info.refusal(map) : Text(); !reason.empty()) {
        return reason.arg(info.label);
    }
    return (options.isTextbook() ? textbookRefusal(options, map.moves) : std::nullopt).or_else([&] {
        return tuningRefusal(options, map.moves);
    });
}

std::optional<Text> caveat(const SearchOptions& options, MapTraits map) {
    const AlgorithmInfo& info = infoOf(options.algorithm);
    if (info.tuning >= Tuning::FixedWeight && overestimates(options, map.moves)) {
        return Text::tr("%1 overestimates diagonal moves")
            .arg(rowOf(heuristicTable(), options.heuristic).label);
    }
    if (info.tuning >= Tuning::FixedWeight && options.heuristic == HeuristicKind::Formula) {
        return Text::tr("a formula may overestimate");
    }
    if (isInflated(options)) {
        return Text::tr("the weight makes h overestimate by up to %1×")
            .arg(options.weight * (1 + options.dynamicWeight));
    }
    // Where a diagonal costs 1, it is a step like any other.
    map.moves = options.diagonalCost == 1 ? Moves::Four : map.moves;
    const Text own = info.caveat != nullptr ? info.caveat(map) : Text();
    return own.empty() ? std::nullopt : std::optional(own);
}

SearchOptions withoutUnused(SearchOptions options, Moves moves) {
    const Tuning tuning = infoOf(options.algorithm).tuning;
    if (!infoOf(options.algorithm).followsTextbooks) {
        options = {options.algorithm,
                   options.heuristic == HeuristicKind::Formula ? HeuristicKind::Auto : options.heuristic,
                   options.weight, options.dynamicWeight, options.queue};
    }
    if (tuning == Tuning::None ||
        (infoOf(options.algorithm).isAnyAngle && options.heuristic == HeuristicKind::Landmarks) ||
        (tuning == Tuning::SafeHeuristic && overestimates(options, moves))) {
        options.heuristic = HeuristicKind::Auto;
    }
    if (tuning < Tuning::FixedWeight) {
        options.weight = 1;
    }
    if (tuning < Tuning::AnyWeight) {
        options.dynamicWeight = 0;
    }
    if (options.heuristic != HeuristicKind::Formula) {
        options.formula.clear();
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
    addIf(options.heuristic != HeuristicKind::Auto, options.heuristic == HeuristicKind::Formula
                                                        ? Text::verbatim("h = " + options.formula)
                                                        : rowOf(heuristicTable(), options.heuristic).label);
    addIf(options.weight != 1, Text::tr("weight %1").arg(options.weight));
    addIf(options.dynamicWeight != 0, Text::tr("ε = %1").arg(options.dynamicWeight));
    addIf(options.queue != QueueKind::Auto, rowOf(queueTable(), options.queue).label);
    addIf(options.ties != Ties::Auto, rowOf(tiesTable(), options.ties).label);
    addIf(!options.order.empty(), Text::verbatim(spellOrder(options.order)));
    addIf(options.diagonalCost != 0, Text::tr("diagonal %1").arg(formatNumber(options.diagonalCost, 6)));
    return text;
}

Heuristic PlannerSetup::heuristic() const {
    return {options.heuristic, workspace.space().traits().moves, options.weight};
}

Cost PlannerSetup::mostRise() const {
    const MapTraits map = workspace.space().traits();
    const Cost step = map.moves == Moves::TwentySix ? kCornerCost : kDiagonalCost;
    const Cost dearest = step * (map.hasTerrain ? kMaxCost : 1);
    // An any-angle route may be rounded up; a landmark's estimate follows the terrain.
    return dearest + (options.heuristic == HeuristicKind::Landmarks ? dearest : step) + 4;
}

std::unique_ptr<Planner> makePlanner(Workspace& workspace, const SearchOptions& options, Recording* recording,
                                     const Progress& progress) {
    const MapTraits map = workspace.space().traits();
    if (const auto reason = refusal(options, map)) {
        throw InputError(*reason);
    }
    PlannerSetup setup{workspace, options, !overestimates(options, map.moves) && !isInflated(options),
                       recording, progress};
    setup.options.heuristic = effectiveHeuristic(options, map.moves);
    return options.isTextbook() ? makeTextbookPlanner(setup) : infoOf(options.algorithm).make(setup);
}

} // namespace wayfront
