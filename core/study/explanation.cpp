#include "core/study/explanation.h"

#include "core/base/numbers.h"

namespace wayfront {
namespace {

Text howTieWasBroken(const Run& run, int tied) {
    if (const Text& own = run.algorithm().words.tie; !own.empty()) {
        return own.arg(tied);
    }
    return Text::tr("%1 cells tie on that, and %2.")
        .arg(tied)
        .arg(rowOf(tiesTable(), TieRule::effectiveTies(run.query().options)).summary);
}

/// Describes the routes of one step that were a cell's first, or those that were not.
Text listRoutes(const Run& run, int step, bool first) {
    constexpr int kMostListed = 8;
    const Text& keyName = run.algorithm().words.keyName;
    Text list;
    int count = 0;
    for (const Opening& route : run.history().openedIn(step)) {
        if ((route.before == 0) != first || ++count > kMostListed) {
            continue;
        }
        const Scores scores = run.scoresOf(route);
        Text item = Text::verbatim(run.nameOf(run.layout().point(route.cell)));
        if (const Opening* old = run.history().routeAt(route.cell, step - 1)) {
            item = Text::tr("%1 (g %2 → %3)").arg(item).arg(run.scoresOf(*old).g).arg(scores.g);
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
    const Narration& words = run.algorithm().words;
    explanation.lines.push_back(CodeLine::ForEach);
    if (!added.empty()) {
        explanation.sentences.push_back(words.added.arg(added));
        explanation.lines.push_back(CodeLine::Add);
    }
    if (!improved.empty()) {
        explanation.sentences.push_back(words.improved.arg(improved));
        explanation.lines.push_back(CodeLine::Improve);
    }
    if (added.empty() && improved.empty()) {
        explanation.sentences.push_back(words.nothingNew);
    }
}

} // namespace

std::vector<Text> pseudocodeOf(const AlgorithmInfo& algorithm) {
    const Narration& words = algorithm.words;
    return {
        words.begin,   Text::tr("while any cell is open:"), words.take, words.stop, words.forEach, words.add,
        words.improve, Text::tr("there is no path")};
}

Explanation explainStep(const Run& run, int step) {
    const Narration& words = run.algorithm().words;
    if (step == 0) {
        return {{words.opening.arg(run.nameOf(run.query().start)).arg(run.nameOf(run.query().goal))},
                {CodeLine::Begin}};
    }
    if (step > run.history().lastStep()) {
        return {{Text::tr("To save memory, details are kept for the first %1 steps only.")
                     .arg(run.history().lastStep())},
                {}};
    }
    const Opening& route = run.history().takenIn(step);
    const auto [g, h, key] = run.scoresOf(route);
    const Taken taken{
        run.nameOf(run.layout().point(route.cell)), g, h, key, route.step, route.front == Front::Backward};
    const Text byDepth = run.query().options.algorithm == Algorithm::Bfs
                             ? Text::tr("Took %1: its depth, %2, is the least on the open list.")
                             : Text::tr("Took %1: its depth, %2, is the greatest on the open list.");
    const bool goesByDepth = run.algorithm().countsSteps && run.query().options.isTextbook();
    Explanation explanation{{goesByDepth ? byDepth.arg(taken.cell).arg(g) : words.whyTaken(taken)},
                            {CodeLine::Take}};
    if (const int tied = run.history().countOpenWithKey(step - 1, route.key); tied > 1) {
        explanation.sentences.push_back(howTieWasBroken(run, tied));
    }
    const bool isLast = step == run.solution().expanded;
    if (!isLast || !run.solution().found() || run.algorithm().fronts > 1) {
        explainExpansion(run, step, explanation);
    }
    if (isLast && run.solution().found()) {
        explanation.sentences.push_back(words.found);
        explanation.lines.push_back(CodeLine::Finish);
    } else if (isLast) {
        explanation.sentences.push_back(
            Text::tr("Nothing is left to try, so there is no path. The nearest reachable cell is %1.")
                .arg(run.nameOf(run.closest().value_or(run.query().start))));
        explanation.lines.push_back(CodeLine::Fail);
    }
    return explanation;
}

Text summaryOf(const Solution& solution, const Verdict& verdict, const std::optional<WorldFrame>& frame) {
    constexpr double kNoticeable = 1e5;
    Text time = Text::verbatim(formatDuration(solution.nanoseconds));
    if (solution.landmarks && solution.preparationNanoseconds > kNoticeable) {
        time = Text::tr("%1 after %2 of preparation")
                   .arg(time)
                   .arg(formatDuration(solution.preparationNanoseconds));
    }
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

Text summaryOf(const TripPlan& plan, const Verdict& verdict, const std::optional<WorldFrame>& frame) {
    const Text summary = summaryOf(plan.solution, verdict, frame);
    if (!plan.solution.found()) {
        return plan.legs.size() > 1 ? Text::tr("%1, after waypoint %2").arg(summary).arg(plan.legs.size() - 1)
                                    : summary;
    }
    const double length = lengthOf(plan.curve.places);
    const Text curve = frame ? Text::tr("%1 · %2 poses over %3 m") : Text::tr("%1 · %2 poses over %3 cells");
    return plan.curve.isReshaped ? curve.arg(summary)
                                       .arg(plan.curve.places.size())
                                       .arg(length * frame.value_or(WorldFrame()).resolution)
                                 : summary;
}

} // namespace wayfront
