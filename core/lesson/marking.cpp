#include "core/lesson/marking.h"

#include "core/lesson/answer.h"
#include "core/search/estimate.h"

#include <utility>

namespace wayfront {

namespace {

using Grade = Marked::Grade;

Text whyIllegal(const SearchSpace& space, Point from, Point to) {
    if (!isStandable(space.grid(), space.rules(), to)) {
        return space.grid().contains(to) ? wayfront::Text::tr("it is blocked")
                                         : wayfront::Text::tr("it is off the map");
    }
    if (from == to || signsOf(to - from) != to - from) {
        return wayfront::Text::tr("it is not next to %1").arg(toString(from, space.grid().size()));
    }
    if (contains(space.stepsAt(space.layout().cell(from)), directionOf(to - from))) {
        return {};
    }
    if (from.z != to.z) {
        return wayfront::Text::tr("no such step leads to that level");
    }
    return hasDiagonals(space.rules().moves) ? wayfront::Text::tr("that diagonal cuts a corner")
                                             : wayfront::Text::tr("these rules have no diagonal moves");
}

/// How many of the cells a run takes in that order.
int agreementOf(const Run& run, std::span<const Point> cells) {
    int steps = 0;
    while (steps < std::min<int>(run.history().lastStep(), std::ssize(cells)) &&
           run.layout().point(run.history().takenIn(steps + 1).cell) == cells[steps]) {
        ++steps;
    }
    return steps;
}

} // namespace

Marked markPath(Solver& solver, const Query& query, std::span<const Point> path) {
    const Solution best =
        solver.measure({query.start, query.goal, {.diagonalCost = query.options.diagonalCost}});
    const SearchSpace& space = solver.workspace().space();
    const auto name = [&space](Point cell) { return toString(cell, space.grid().size()); };
    if (path.empty()) {
        return best.found()
                   ? Marked{Grade::Wrong, wayfront::Text::tr("there is a path, of cost %1").arg(best.cost)}
                   : Marked{Grade::Right, wayfront::Text::tr("there is no path")};
    }
    if (path.front() != query.start) {
        return {Grade::Wrong,
                wayfront::Text::tr("not legal: it begins at %1, and not at the start, %2")
                    .arg(name(path.front()))
                    .arg(name(query.start)),
                0};
    }
    Cost total = 0;
    for (int step = 1; step < std::ssize(path); ++step) {
        if (const Text why = whyIllegal(space, path[step - 1], path[step]); !why.empty()) {
            return {Grade::Wrong,
                    wayfront::Text::tr("not legal: step %1 goes to %2, but %3")
                        .arg(step)
                        .arg(name(path[step]))
                        .arg(why),
                    step};
        }
        total += stepCostWith(query.options, directionOf(path[step] - path[step - 1])) *
                 space.costs()[space.layout().cell(path[step])];
    }
    if (path.back() != query.goal) {
        return {Grade::Wrong,
                wayfront::Text::tr("not legal: it ends at %1, and not at the goal, %2")
                    .arg(name(path.back()))
                    .arg(name(query.goal)),
                static_cast<int>(path.size())};
    }
    const double cost = toLength(total);
    return cost <= best.cost * (1 + 1e-7)
               ? Marked{Grade::Right, wayfront::Text::tr("legal and shortest, with cost %1").arg(cost)}
               : Marked{Grade::NotShortest,
                        wayfront::Text::tr("legal, but not shortest: it costs %1, and the best %2")
                            .arg(cost)
                            .arg(best.cost)};
}

std::shared_ptr<const Run> runFollowing(Solver& solver, Query query, std::span<const Point> cells) {
    SearchOptions& options = query.options;
    if (options.ties == Ties::Auto && infoOf(options.algorithm).followsTextbooks &&
        options.dynamicWeight == 0) {
        options.guide.emplace(std::from_range, cells);
    }
    auto run = std::make_shared<const Run>(solver, query);
    // Books differ on whether DFS takes over a cell that is open already.
    if (options.algorithm == Algorithm::Dfs && options.guide && options.order.empty()) {
        options.order.assign_range(std::views::iota(0U, kFlatDirections));
        auto other = std::make_shared<const Run>(solver, query);
        return agreementOf(*other, cells) > agreementOf(*run, cells) ? other : run;
    }
    return run;
}

Text whyNotTaken(const Run& run, int step, Point cell) {
    const History& history = run.history();
    const Opening& right = history.takenIn(step);
    const std::string rightName = run.nameOf(run.layout().point(right.cell));
    const Opening* route =
        run.layout().size().contains(cell) ? history.routeAt(run.layout().cell(cell), step - 1) : nullptr;
    if (route == nullptr) {
        return wayfront::Text::tr("%1 is not on the open list; %2 can be next")
            .arg(run.nameOf(cell))
            .arg(rightName);
    }
    if (const std::optional<int> taken = history.takenAt(*route); taken && *taken < step) {
        return wayfront::Text::tr("%1 was expanded already, at step %2; %3 can be next")
            .arg(run.nameOf(cell))
            .arg(*taken)
            .arg(rightName);
    }
    if (route->key == right.key) {
        return wayfront::Text::tr("%1 ties with %2, but %3")
            .arg(run.nameOf(cell))
            .arg(rightName)
            .arg(rowOf(tiesTable(), TieRule::effectiveTies(run.query().options)).summary);
    }
    const Text key =
        run.algorithm().countsSteps ? wayfront::Text::tr("depth") : run.algorithm().words.keyName;
    return wayfront::Text::tr("%1 has %2 = %3, but %4 has %5")
        .arg(run.nameOf(cell))
        .arg(key)
        .arg(run.scoresOf(*route).key)
        .arg(rightName)
        .arg(run.scoresOf(right).key);
}

Marked markExpansions(Solver& solver, const Query& query, std::span<const Point> cells) {
    const std::shared_ptr<const Run> run = runFollowing(solver, query, cells);
    const int steps = run->solution().expanded;
    const int agreed = agreementOf(*run, cells);
    if (agreed == steps) {
        return agreed == std::ssize(cells)
                   ? Marked{Grade::Right, wayfront::Text::tr("all %1 expansions are right").arg(steps)}
                   : Marked{Grade::Wrong,
                            wayfront::Text::tr("step %1: the search has already ended").arg(steps + 1),
                            steps + 1};
    }
    if (agreed == run->history().lastStep()) {
        throw InputError(wayfront::Text::tr("the search has %1 steps, and details are kept for %2 only")
                             .arg(steps)
                             .arg(agreed));
    }
    const Text why =
        agreed < std::ssize(cells)
            ? whyNotTaken(*run, agreed + 1, cells[agreed])
            : wayfront::Text::tr("the answer stops, but %1 is still to be expanded")
                  .arg(run->nameOf(run->layout().point(run->history().takenIn(agreed + 1).cell)));
    return {Grade::Wrong, wayfront::Text::tr("step %1: %2").arg(agreed + 1).arg(why), agreed + 1};
}

Marked markAnswer(Solver& solver, const Query& query, AnswerKind kind, std::string_view text) {
    const SearchSpace& space = solver.workspace().space();
    std::vector<Point> cells;
    try {
        cells = readAnswer(text, space.grid().size(),
                           kind == AnswerKind::Path ? std::optional(query.start) : std::nullopt,
                           hasDiagonals(space.rules().moves));
    } catch (const InputError& error) {
        return {Grade::Unreadable, error.text()};
    }
    const auto mark = kind == AnswerKind::Path ? markPath : markExpansions;
    Marked marked = mark(solver, query, cells);
    for (Point& cell : cells) {
        std::swap(cell.x, cell.y);
    }
    if (marked.grade == Grade::Wrong && mark(solver, query, cells).grade == Grade::Right) {
        marked.why = wayfront::Text::tr("%1 (it would be right if read as row, column)").arg(marked.why);
    }
    return marked;
}

TextTable markTable(std::span<const std::pair<std::string, Marked>> marks,
                    const Text::Translator& translate) {
    const std::array grades{wayfront::Text::tr("right"), wayfront::Text::tr("not shortest"),
                            wayfront::Text::tr("wrong"), wayfront::Text::tr("unreadable")};
    TextTable table{{wayfront::Text::tr("file").str(translate), wayfront::Text::tr("result").str(translate),
                     wayfront::Text::tr("step").str(translate), wayfront::Text::tr("why").str(translate)}};
    for (const auto& [name, marked] : marks) {
        table.push_back({name, grades.at(std::to_underlying(marked.grade)).str(translate),
                         marked.firstWrongStep ? std::to_string(*marked.firstWrongStep) : "",
                         marked.why.str(translate)});
    }
    return table;
}

} // namespace wayfront
