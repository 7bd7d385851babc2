#include "core/lesson/exercise.h"

#include "core/base/numbers.h"
#include "core/search/algorithms.h"

#include <utility>

namespace wayfront {

Exercise::Exercise(Map problem, SearchOptions options) : map(std::move(problem)) {
    if (map.grid.hasLevels() || std::max(map.grid.width(), map.grid.height()) > kMostSide) {
        throw InputError(Text::tr("a worksheet takes a flat map of up to %1 cells a side").arg(kMostSide));
    }
    if (options.ties == Ties::Auto) {
        options.ties = options.algorithm == Algorithm::Dfs ? Ties::Lifo : Ties::Fifo;
    }
    if (options.order.empty()) {
        options.order = parseOrder(hasDiagonals(map.rules.moves) ? "N,NE,E,SE,S,SW,W,NW" : "N,E,S,W");
    }
    Solver solver(map.grid, map.rules);
    run = std::make_shared<const Run>(solver, Query{*map.start, *map.goal, options});
    if (run->solution().expanded > kMostSteps) {
        throw InputError(
            Text::tr("this search takes %1 steps, and a worksheet up to %2; choose a smaller map")
                .arg(run->solution().expanded)
                .arg(kMostSteps));
    }
}

std::vector<Text> Exercise::rules() const {
    const SearchOptions& options = run->query().options;
    const AlgorithmInfo& algorithm = run->algorithm();
    const bool diagonals = hasDiagonals(map.rules.moves);
    const std::string diagonal = options.diagonalCost == 0 ? "√2" : formatNumber(options.diagonalCost, 6);
    std::vector<Text> rules{
        Text::tr("Search with %1 from (%2) to (%3), and write a row for each cell that is expanded, the goal "
                 "included. A position is (x, y): column, then row.")
            .arg(algorithm.label)
            .arg(toString(*map.start))
            .arg(toString(*map.goal)),
        Text::tr("%1.").arg(rowOf(movesTable(), withinLevel(map.rules.moves)).label)};
    if (algorithm.countsSteps) {
        rules.push_back(options.algorithm == Algorithm::Bfs
                            ? Text::tr("g and f are the depth, h is 0, and the least deep cell is taken. No "
                                       "cell is queued twice.")
                            : Text::tr("g and f are the depth, h is 0, and the deepest cell is taken. No "
                                       "cell is queued twice."));
    } else {
        rules.push_back(diagonals ? Text::tr("A straight step costs 1, and a diagonal one %1.").arg(diagonal)
                                  : Text::tr("A step costs 1."));
        if (map.grid.hasTerrain()) {
            rules.push_back(Text::tr("A step into a shaded cell costs that cell's number times as much."));
        }
        const std::array<std::string, 9> formulas{"",
                                                  "dx + dy",
                                                  "√(dx² + dy²)",
                                                  "max(dx, dy) + (" + diagonal + " − 1) × min(dx, dy)",
                                                  "max(dx, dy)",
                                                  "0.7 × (dx + dy) + 0.3 × √(dx² + dy²)",
                                                  "0",
                                                  "",
                                                  options.formula};
        const std::string sum =
            options.weight == 1 ? "g + h" : "g + " + formatNumber(options.weight, 6) + " × h";
        rules.push_back(
            Text::tr("h = %1, where dx and dy are the columns and rows to the goal. The cell with the lowest "
                     "f = %2 is taken.")
                .arg(formulas.at(std::to_underlying(effectiveHeuristic(options, map.rules.moves))))
                .arg(options.algorithm == Algorithm::Greedy ? "h" : sum));
        const bool reopens =
            options.algorithm == Algorithm::AStar && options.heuristic == HeuristicKind::Formula;
        rules.push_back(
            reopens
                ? Text::tr("A cell, even a closed one, is queued again only for a lower g, and then counts "
                           "as newly queued.")
                : Text::tr(
                      "An open cell is queued again only for a lower g, and then counts as newly queued."));
    }
    if (map.rules.radius > 0) {
        rules.push_back(Text::tr("The margin is blocked."));
    }
    rules.push_back(Text::tr("Neighbours are queued in the order %1, where N is towards row 0. In a tie, %2.")
                        .arg(spellOrder(options.order, ", "))
                        .arg(rowOf(tiesTable(), options.ties).summary));
    return rules;
}

std::vector<Exercise> generateExercises(MazeOptions maps, const Rules& rules, const SearchOptions& options,
                                        int count, const Progress& progress) {
    constexpr int kMostMisses = 200;
    std::vector<Exercise> exercises;
    for (int misses = 0; std::ssize(exercises) < count; ++maps.seed) {
        progress.check();
        Map map = generate(maps);
        map.rules = rules;
        Exercise exercise(map, options);
        if (exercise.run->solution().found() && !std::ranges::contains(exercises, map, &Exercise::map)) {
            exercise.seed = maps.seed;
            exercises.push_back(std::move(exercise));
            misses = 0;
        } else if (++misses > kMostMisses) {
            throw InputError(
                Text::tr("these options give only %1 different maps with a path").arg(exercises.size()));
        }
    }
    return exercises;
}

} // namespace wayfront
