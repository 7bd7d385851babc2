#include "core/study/explanation.h"

#include "core/base/numbers.h"

namespace wayfront {
namespace {

Text takeLineOf(Priority priority) {
    switch (priority) {
    case Priority::Oldest:
        return Text::tr("  take the oldest cell");
    case Priority::Newest:
        return Text::tr("  take the newest cell");
    case Priority::G:
        return Text::tr("  take the cell with the lowest g");
    case Priority::H:
        return Text::tr("  take the cell with the lowest h");
    case Priority::BalancedF:
        return Text::tr("  take the lowest key of both fronts");
    case Priority::F:
        break;
    }
    return Text::tr("  take the cell with the lowest f");
}

Text improveLineOf(const AlgorithmInfo& algorithm) {
    if (algorithm.priority == Priority::Oldest) {
        return Text::tr("    otherwise leave it");
    }
    if (algorithm.priority == Priority::Newest) {
        return Text::tr("    if open, make it the newest");
    }
    return Text::tr("    if cheaper this way, update it");
}

Text whyTaken(const Run& run, const Opening& route) {
    const Scores scores = run.scoresOf(route);
    const std::string cell = toString(run.layout().point(route.cell));
    switch (run.algorithm().priority) {
    case Priority::Oldest:
        return Text::tr("Took %1, which has waited longest (since step %2).").arg(cell).arg(route.step);
    case Priority::Newest:
        return Text::tr("Took %1, the cell found last.").arg(cell);
    case Priority::G:
        return Text::tr("Took %1: its g = %2 is the lowest on the open list.").arg(cell).arg(scores.g);
    case Priority::H:
        return Text::tr("Took %1: its h = %2 is the lowest on the open list.").arg(cell).arg(scores.h);
    case Priority::BalancedF:
        return (route.front == Front::Forward
                    ? Text::tr(
                          "The forward front took %1: its key %2 (g %3, h %4) is the lowest of both fronts.")
                    : Text::tr("The backward front took %1: its key %2 (g %3, h %4) is the lowest of both "
                               "fronts."))
            .arg(cell)
            .arg(scores.key)
            .arg(scores.g)
            .arg(scores.h);
    case Priority::F:
        break;
    }
    const double weight = scores.h > 0 ? (scores.key - scores.g) / scores.h : 1;
    const std::string weighted =
        (formatNumber(weight) == "1" ? "" : formatNumber(weight) + " × ") + formatNumber(scores.h);
    return Text::tr("Took %1: its f = g + h = %2 + %3 = %4 is the lowest on the open list.")
        .arg(cell)
        .arg(scores.g)
        .arg(weighted)
        .arg(scores.key);
}

Text howTieWasBroken(const Run& run, const Opening& route, int tied) {
    if (run.algorithm().priority == Priority::BalancedF) {
        return Text::tr("%1 cells tie on that; the fronts take turns.").arg(tied);
    }
    return (run.history().carriesOn(route)
                ? Text::tr("%1 cells tie on that; it wins as the newest to carry on a line just followed.")
                : Text::tr("%1 cells tie on that; it wins by having waited longest."))
        .arg(tied);
}

/// Describes the routes of one step that were a cell's first, or those that were not.
Text listRoutes(const Run& run, int step, bool first) {
    constexpr int kMostListed = 8;
    const Text keyName = keyNameOf(run.algorithm());
    Text list;
    int count = 0;
    for (const Opening& route : run.history().openedIn(step)) {
        if ((route.before == 0) != first || ++count > kMostListed) {
            continue;
        }
        const Scores scores = run.scoresOf(route);
        Text item = Text::verbatim(toString(run.layout().point(route.cell)));
        if (const Opening* old = run.history().routeAt(route.cell, step - 1)) {
            item = Text::tr("%1 (g %2 → %3)").arg(item).arg(toLength(old->g)).arg(scores.g);
        } else if (!keyName.empty()) {
            item = Text::tr("%1 (%2 %3)").arg(item).arg(keyName).arg(scores.key);
        }
        list = list.listedWith(item);
    }
    return count > kMostListed ? Text::tr("%1 and %2 more").arg(list).arg(count - kMostListed) : list;
}

void explainExpansion(const Run& run, int step, Explanation& explanation) {
    const Text added = listRoutes(run, step, true);
    const Text improved = listRoutes(run, step, false);
    const bool jumps = run.algorithm().successors == Successors::JumpPoints;
    explanation.lines.push_back(CodeLine::ForEach);
    if (!added.empty()) {
        explanation.sentences.push_back(
            (jumps ? Text::tr("Jumped to %1.") : Text::tr("Added %1.")).arg(added));
        explanation.lines.push_back(CodeLine::Add);
    }
    if (!improved.empty()) {
        explanation.sentences.push_back((run.algorithm().priority == Priority::Newest
                                             ? Text::tr("Took over %1.")
                                             : Text::tr("Improved %1."))
                                            .arg(improved));
        explanation.lines.push_back(CodeLine::Improve);
    }
    if (added.empty() && improved.empty()) {
        explanation.sentences.push_back(jumps ? Text::tr("No jump found anything new or cheaper.")
                                              : Text::tr("No neighbour was new or cheaper."));
    }
}

} // namespace

std::vector<Text> pseudocodeOf(const AlgorithmInfo& algorithm) {
    const bool twoFronts = algorithm.priority == Priority::BalancedF;
    return {twoFronts ? Text::tr("open the start and the goal") : Text::tr("open the start"),
            Text::tr("while any cell is open:"),
            takeLineOf(algorithm.priority),
            twoFronts ? Text::tr("  stop if no meeting can be cheaper")
                      : Text::tr("  stop if it is the goal"),
            algorithm.successors == Successors::JumpPoints ? Text::tr("  for each jump point from it:")
                                                           : Text::tr("  for each neighbour:"),
            algorithm.successors == Successors::AnyAngle ? Text::tr("    if new, open it by a sight line")
                                                         : Text::tr("    if new, open it"),
            improveLineOf(algorithm),
            Text::tr("there is no path")};
}

Text keyNameOf(const AlgorithmInfo& algorithm) {
    switch (algorithm.priority) {
    case Priority::G:
        return Text::verbatim("g");
    case Priority::H:
        return Text::verbatim("h");
    case Priority::F:
        return Text::verbatim("f");
    case Priority::BalancedF:
        return Text::tr("key");
    default:
        return {};
    }
}

Explanation explainStep(const Run& run, int step) {
    const bool twoFronts = run.algorithm().priority == Priority::BalancedF;
    if (step == 0) {
        const Text opening = twoFronts ? Text::tr("The start %1 and the goal %2 are open.")
                                       : Text::tr("Only the start %1 is open.");
        return {{opening.arg(toString(run.query().start)).arg(toString(run.query().goal))},
                {CodeLine::Begin}};
    }
    if (step > run.history().lastStep()) {
        return {{Text::tr("To save memory, details are kept for the first %1 steps only.")
                     .arg(run.history().lastStep())},
                {}};
    }
    const Opening& route = run.history().takenIn(step);
    Explanation explanation{{whyTaken(run, route)}, {CodeLine::Take}};
    if (const int tied = run.history().countOpenWithKey(step - 1, route.key); tied > 1) {
        explanation.sentences.push_back(howTieWasBroken(run, route, tied));
    }
    const bool isLast = step == run.solution().expanded;
    if (!isLast || !run.solution().found() || twoFronts) {
        explainExpansion(run, step, explanation);
    }
    if (isLast && run.solution().found()) {
        explanation.sentences.push_back(
            twoFronts ? Text::tr("The fronts have met, and no cheaper meeting is possible.")
                      : Text::tr("It is the goal; the parents lead back to the start."));
        explanation.lines.push_back(CodeLine::Finish);
    } else if (isLast) {
        explanation.sentences.push_back(
            Text::tr("Nothing is left to try, so there is no path. The nearest reachable cell is %1.")
                .arg(toString(run.closest().value_or(run.query().start))));
        explanation.lines.push_back(CodeLine::Fail);
    }
    return explanation;
}

Text summaryOf(const Solution& solution, const Verdict& verdict, const std::optional<WorldFrame>& frame) {
    const std::string time = formatDuration(solution.nanoseconds);
    if (!solution.found()) {
        return Text::tr("No path: %1 expanded, %2").arg(solution.expanded).arg(time);
    }
    const Text cost =
        frame ? Text::tr("%1, length %2 m").arg(solution.cost).arg(solution.length() * frame->resolution)
              : Text::verbatim(formatNumber(solution.cost));
    return Text::tr("Path: %1 steps, cost %2, %3 expanded, %4 — %5")
        .arg(solution.steps())
        .arg(cost)
        .arg(solution.expanded)
        .arg(time)
        .arg(verdict.text);
}

} // namespace wayfront
