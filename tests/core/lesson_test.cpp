#include "core/formats/text_map.h"
#include "core/formats/wayfront_file.h"
#include "core/lesson/answer.h"
#include "core/lesson/exercise.h"
#include "core/lesson/quiz.h"
#include "core/lesson/trace_table.h"
#include "core/search/estimate.h"
#include "core/search/spec.h"
#include "core/study/explanation.h"
#include "tests/support/faults.h"
#include "tests/support/files.h"
#include "tests/support/oracle.h"
#include "tests/support/registry.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

namespace wayfront::test {

class LessonTest : public QObject {
    Q_OBJECT

    static std::vector<Point> takenBy(const Run& run) {
        std::vector<Point> cells;
        for (int step = 1; step <= run.history().lastStep(); ++step) {
            cells.push_back(run.layout().point(run.history().takenIn(step).cell));
        }
        return cells;
    }

    /// As on paper, with costs of 10 and 14, a list, and the Chebyshev distance.
    static std::vector<Point> byHand(const Map& map, const SearchOptions& options) {
        struct Row {
            Point cell;
            int g;
            int h;
            int serial;
        };
        const bool counts = options.algorithm == Algorithm::Bfs || options.algorithm == Algorithm::Dfs;
        const auto rank = [&](const Row& row) {
            const std::array keys{row.g + row.h, row.g, row.g, -row.g, row.h};
            const std::array ties{0, 0, -row.serial, row.h, (row.cell.y * 1000) + row.cell.x};
            return std::tuple(keys.at(std::to_underlying(options.algorithm)),
                              ties.at(std::to_underlying(options.ties)), row.serial);
        };
        std::vector<Row> open{{*map.start, 0, 0, 0}};
        std::vector<Point> closed;
        for (int serial = 0; !open.empty() && (closed.empty() || closed.back() != map.goal);) {
            const Row row = std::ranges::min(open, {}, rank);
            std::erase_if(open, [&](const Row& each) { return each.cell == row.cell; });
            closed.push_back(row.cell);
            for (const Direction direction : options.order) {
                const Point next = row.cell + kSteps[direction];
                if (!naiveStepCost(map.grid, map.rules.moves, row.cell, next) ||
                    std::ranges::contains(closed, next)) {
                    continue;
                }
                const int g =
                    row.g +
                    (counts ? 1 : (10 + (4 * static_cast<int>(isDiagonal(direction)))) * map.grid.at(next));
                std::erase_if(open,
                              [&](const Row& each) { return each.cell == next && !counts && each.g > g; });
                if (!std::ranges::contains(open, next, &Row::cell)) {
                    const int far = std::max(std::abs(next.x - map.goal->x), std::abs(next.y - map.goal->y));
                    open.push_back(
                        {next, g, options.heuristic == HeuristicKind::Chebyshev ? 10 * far : 0, ++serial});
                }
            }
        }
        return closed;
    }

    static QString marked(const Map& map, AnswerKind kind, std::string_view text,
                          const char* spec = "astar") {
        Solver solver(map.grid, map.rules);
        return QString::fromStdString(
            markAnswer(solver, {*map.start, *map.goal, parseSpec(spec)}, kind, text).why.str());
    }

private Q_SLOTS:
    void everyRuleMatchesASearchByHandAndIsMarkedRight() {
        for (int seed = 0; seed < 600 * scaleFrom("WAYFRONT_SEEDS_TIMES", 1); ++seed) {
            Random random(seed);
            const Map map = randomMap(random, 9, seed % 3 == 0);
            SearchOptions options{.algorithm = algorithmTable()[seed % 5].id,
                                  .ties = tiesTable()[1 + random.below(4)].id,
                                  .order = parseOrder("n e s w ne se sw nw"),
                                  .diagonalCost = 1.4};
            options.heuristic = infoOf(options.algorithm).tuning == Tuning::None ? HeuristicKind::Auto
                                                                                 : HeuristicKind::Chebyshev;
            random.shuffle(options.order);
            Solver solver(map.grid, map.rules);
            const Run run(solver, {*map.start, *map.goal, options});
            const std::vector<Point> expected = byHand(map, options);
            const QByteArray name = "seed " + QByteArray::number(seed);
            QVERIFY2(takenBy(run) == expected, name);
            QVERIFY2(run.solution().caveat || run.verdict().isShortest, name);
            QVERIFY(parseSpec(specOf(options)) == options);

            options.ties = Ties::Auto;
            options.order.clear();
            QVERIFY2(markExpansions(solver, {*map.start, *map.goal, options}, expected).grade ==
                         Marked::Grade::Right,
                     name);
            const Query usual{*map.start, *map.goal, {options.algorithm}};
            QVERIFY2(markExpansions(solver, usual, takenBy(Run(solver, usual))).grade == Marked::Grade::Right,
                     name);
        }
    }

    void aFormulaIsAuditedAndStaysShortestIfItNeverOverestimates() {
        int inconsistent = 0;
        for (int seed = 0; seed < 200; ++seed) {
            Random random(seed);
            const Map map = randomMap(random, 12, seed % 2 == 0);
            SearchOptions options;
            setHeuristic(options, "max(dx,dy) * abs(sin(x*7 + y*13))");
            const Solution solution = Solver(map.grid, map.rules).solve({*map.start, *map.goal, options});
            QVERIFY(!solution.caveat && solution.audit->overestimated == 0);
            QVERIFY(std::abs(solution.cost -
                             naiveShortest(map.grid, map.rules.moves, *map.start, *map.goal).value_or(0)) <
                    kTolerance);
            inconsistent += solution.audit->inconsistent;
        }
        QVERIFY(inconsistent > 0);
        const auto caveatOf = [](const char* formula) {
            SearchOptions options;
            setHeuristic(options, formula);
            return QString::fromStdString(
                Solver(Grid({4, 1})).solve({{0, 0}, {3, 0}, options}).caveat.value_or(Text()).str());
        };
        QCOMPARE(caveatOf("1.5*dx"), "the heuristic overestimates in 3 cells; at 0,0 it says 4.5 for 3");
        VERIFY_CONTAINS(faultOf([&] { caveatOf("dx - 1"); }), "negative at 3,0");
        VERIFY_CONTAINS(faultOf([&] { caveatOf("1 / dx"); }), "not a finite");
        VERIFY_CONTAINS(faultOf([&] { caveatOf("1,5*dx"); }), "with a point");
        VERIFY_CONTAINS(faultOf([&] { caveatOf("manhatan"); }), "manhattan");
        VERIFY_CONTAINS(faultOf([&] { caveatOf(""); }), "formula");
    }

    void aTraceHasARowForEachExpansion() {
        Project project{readTextMap("S.\n.G")};
        project.setup.panes[0] = parseSpec("astar:h=dx+dy:ties=fifo:order=N+E+S+W");
        QVERIFY(readProject(writeProject(project)) == project);
        Solver solver(project.map.grid);
        const Run run(solver, {{0, 0}, {1, 1}, project.setup.panes[0]});
        QCOMPARE(writeTrace(TraceFormat::Csv, run, false),
                 "step,x,y,g,h,f\n1,0,0,0,2,2\n2,1,0,1,1,2\n3,0,1,1,1,2\n4,1,1,2,0,2\n");
        VERIFY_CONTAINS(QString::fromStdString(writeTrace(TraceFormat::Markdown, run, true)),
                        "| 2 | 1 | 0 | 1 | 1 | 2 | (0,1):2 (1,1):2 | (0,0) (1,0) |");
        QCOMPARE(QJsonDocument::fromJson(
                     QByteArray::fromStdString(writeTrace(TraceFormat::Posthoc, run, false)))["events"]
                     .toArray()
                     .size(),
                 14);
        QCOMPARE(explainStep(run, 2).sentences.at(1).str(),
                 "2 cells tie on that, and the cell that was queued first goes first.");
        for (const TraceFormat format : {TraceFormat::Csv, TraceFormat::Markdown}) {
            QVERIFY(readAnswer(writeTrace(format, run, true), {2, 2}) == takenBy(run));
        }
    }

    void answersAreReadAsPeopleTypeThem() {
        const std::vector<Point> expected{{1, 2}, {2, 2}, {2, 3}};
        for (const char* text : {"(1, 2) (2, 2) (2, 3)",
                                 "Homework 3 (Ann)\r\nPath: (1,2) -> (2,2) -> (2,3)\r\n",
                                 "1. (1,2)\n2. (2,2)\n3. (2,3)",
                                 "1,2\n2,2\n2,3",
                                 "1,2 2,2 2,3",
                                 "1.0e+00 2.0e+00\n2.0e+00 2.0e+00\n2.0e+00 3.0e+00",
                                 "1,2->2,2->2,3",
                                 "x;y\n1;2\n2;2\n2;3\n",
                                 "row,col\n2,1\n2,2\n3,2",
                                 "\"1\",\"2\"\n\"2\",\"2\"\n\"2\",\"3\"",
                                 "1: 1 2\n2: 2 2\n3: 2 3",
                                 "[[1,2],[2,2],[2,3]]",
                                 "{\"cost\":2,\"path\":[[1,2],[2,2],[2,3]],\"poses\":[[0.5,1,2]]}",
                                 "[{\"y\":2,\"x\":1},{\"x\":2,\"y\":2},{\"x\":2,\"y\":3}]",
                                 "[(2, 1), (2, 2), (3, 2)]  # (row, col)",
                                 "[\n [\n  1,\n  2\n ],\n [2,2],[2,3]]",
                                 "RD",
                                 "r, d",
                                 "Task 1\nMoves: E S",
                                 "right down"}) {
            QVERIFY2(readAnswer(text, {9, 9}, Point{1, 2}) == expected, text);
        }
        QVERIFY(
            (readAnswer("NE, E", {9, 9}, Point{1, 2}, true) == std::vector<Point>{{1, 2}, {2, 1}, {3, 1}}));
        VERIFY_CONTAINS(faultOf([] { readAnswer("x,y\n#DIV/0!,2", {9, 9}); }), "line 2");
        QVERIFY(readAnswer("No path.", {9, 9}, Point()).empty());
        VERIFY_CONTAINS(faultOf([] { readAnswer("1,2\n1,2,3", {9, 9}); }), "line 2");
        VERIFY_CONTAINS(faultOf([] { readAnswer("(1,2) (1.5,2)", {9, 9}); }), "whole numbers");
        VERIFY_CONTAINS(faultOf([] { readAnswer("I do not know", {9, 9}, Point()); }), "no positions");
    }

    void markingNamesTheFirstWrongStep() {
        const Map map = readTextMap("S..\n.#G\n...");
        using enum AnswerKind;
        QCOMPARE(marked(map, Path, "RRD"), "legal and shortest, with cost 3");
        QCOMPARE(marked(map, Path, "DDRRU"), "legal, but not shortest: it costs 5, and the best 3");
        QCOMPARE(marked(map, Path, "DRR"), "not legal: step 2 goes to 1,1, but it is blocked");
        VERIFY_CONTAINS(marked(map, Path, "(0,0) (1,0) (2,1)"), "no diagonal");
        VERIFY_CONTAINS(marked(map, Path, "(0,0) (0,1) (0,2) (1,2)"), "if read as row, column");
        QCOMPARE(marked(map, Expansions, "(0,0) (0,1) (1,0) (2,0) (2,1)"), "all 5 expansions are right");
        VERIFY_CONTAINS(marked(map, Expansions, "(0,0) (0,1) (1,0)", "astar:ties=fifo"),
                        "step 2: 0,1 ties with 1,0, but the cell that was queued first");
        QCOMPARE(marked(map, Expansions, "(0,0) (0,1) (0,2)"), "step 3: 0,2 has f = 5, but 1,0 has 3");
        VERIFY_CONTAINS(marked(map, Expansions, "(0,0) (1,0) (2,0)"), "step 4: the answer stops");
    }

    void aQuizTakesAnyTiedCellAndGoesOnAfterAMistake() {
        Quiz quiz(readTextMap("S..\n.#G\n..."), {});
        for (const Point cell : {Point{0, 0}, {0, 1}, {2, 2}, {2, 0}, {2, 1}}) {
            QVERIFY(!quiz.isOver());
            quiz.answer(cell);
        }
        QVERIFY(quiz.isOver() && quiz.rightAnswers() == 4);
    }

    void sheetsDifferAndCanBeSolved() {
        const std::vector<Exercise> sheets = generateExercises({Generator::Random, {5, 4}}, {}, {}, 30);
        for (const Exercise& sheet : sheets) {
            QVERIFY(sheet.run->solution().found() &&
                    std::ranges::count(sheets, sheet.map, &Exercise::map) == 1);
        }
        VERIFY_CONTAINS(faultOf([] { generateExercises({Generator::Dfs, {3, 3}}, {}, {}, 2); }),
                        "only 1 different");
    }
};

WAYFRONT_TEST(LessonTest)

} // namespace wayfront::test

#include "lesson_test.moc"
