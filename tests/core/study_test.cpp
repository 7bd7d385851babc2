#include "core/search/spec.h"
#include "core/study/comparison.h"
#include "core/study/experiment.h"
#include "core/study/explanation.h"
#include "core/study/run.h"
#include "core/trace/cursor.h"
#include "tests/support/faults.h"
#include "tests/support/oracle.h"
#include "tests/support/registry.h"

#include <QTest>

namespace wayfront::test {

class StudyTest : public QObject {
    Q_OBJECT

    template <class Check>
    static void forEachRun(Check check) {
        for (int seed = 0; seed < 180; ++seed) {
            Random random(seed);
            const Map map = randomMap(random, 14, false);
            Solver solver(map.grid, {random.chance(50) ? Moves::Four : Moves::Eight});
            check(Run(solver, {*map.start, *map.goal, {algorithmTable()[seed % algorithmTable().size()].id}}),
                  random);
            QVERIFY2(!QTest::currentTestFailed(), qPrintable(QString("seed %1").arg(seed)));
        }
    }

private Q_SLOTS:
    void anySequenceOfSeeksEqualsAFreshReplay() {
        forEachRun([](const Run& run, Random& random) {
            Cursor wandering(run.trace());
            for (int i = 0; i < 20; ++i) {
                wandering.seek(random.below(run.trace().steps() + 3) - 1);
                Cursor fresh(run.trace());
                fresh.seek(wandering.step());
                QVERIFY(std::equal(fresh.states(), fresh.states() + run.layout().cellCount(),
                                   wandering.states()));
                QCOMPARE(wandering.focus(), fresh.focus());
                QCOMPARE(wandering.count(kOpen),
                         std::count(fresh.states(), fresh.states() + run.layout().cellCount(), kOpen));
            }
        });
    }

    void theOpenListForetellsTheNextStep() {
        forEachRun([](const Run& run, Random&) {
            Cursor cursor(run.trace());
            for (int step = 0; step < run.trace().steps(); ++step) {
                cursor.seek(step);
                const auto open = run.history().openList(step, 1000);
                QCOMPARE(std::ssize(open), cursor.count(kOpen) + cursor.count(kOpenBackward));
                QVERIFY(run.algorithm().id == Algorithm::Bidirectional ||
                        open.front() == &run.history().takenIn(step + 1));
                const std::string taken = toString(run.layout().point(run.history().takenIn(step + 1).cell));
                VERIFY_CONTAINS(explainStep(run, step + 1).sentences.front().str().c_str(), taken.c_str());
            }
        });
    }

    void anEarlyStepNeverShowsLaterValues() {
        forEachRun([](const Run& run, Random& random) {
            const int step = random.below(run.trace().steps() + 1);
            Cursor cursor(run.trace());
            cursor.seek(step);
            for (Cell cell = 0; cell < run.layout().cellCount(); ++cell) {
                const Opening* route = run.history().routeAt(cell, step);
                QCOMPARE(route != nullptr, cursor.states()[cell] != 0);
                QVERIFY(route == nullptr || route->step <= step);
            }
        });
    }

    void aVerdictGivesTheExcessAndItsReason() {
        Grid grid({5, 2});
        grid.fill({0, 1, 4}, 9);
        Solver solver(grid);
        const Run run(solver, {{0, 0}, {4, 0}, {Algorithm::Bfs}});
        QVERIFY(!run.verdict().isShortest);
        VERIFY_CONTAINS(run.verdict().text.str().c_str(),
                        "367% costlier than the cheapest: BFS counts steps");
    }

    void withNoPathTheReachableRegionIsKnown() {
        Grid grid({6, 1});
        grid.set({3, 0}, kWall);
        Solver solver(grid);
        const Run run(solver, {{0, 0}, {5, 0}, {Algorithm::Jps}});
        QVERIFY((run.closest() == Point{2, 0}));
        QVERIFY(run.isReachable(run.layout().cell({1, 0})) && !run.isReachable(run.layout().cell({4, 0})));
    }

    void pastItsBudgetASearchFinishesUnrecorded() {
        Solver solver(Grid({300, 300}));
        const Run run(solver, {{0, 0}, {299, 299}, {Algorithm::Dijkstra}}, Shading::Order, {}, 1 << 17);
        QVERIFY(run.trace().isTruncated());
        QCOMPARE(run.solution().steps(), 598);
    }

    void searchesPartWhereTheyFirstDiffer() {
        Solver solver(Grid({9, 1}));
        const Run astar(solver, {{4, 0}, {8, 0}});
        const Run dijkstra(solver, {{4, 0}, {8, 0}, {Algorithm::Dijkstra}});
        QCOMPARE(firstDifference(astar.trace(), dijkstra.trace()).value_or(0), 3);
        QVERIFY(!firstDifference(astar.trace(), astar.trace()));
    }

    void anExperimentIsTheSameOnAnyNumberOfThreads() {
        const Trials trials =
            generatedTrials({.generator = Generator::Random, .density = 35}, {}, {12, 30}, 70);
        const std::vector planners{parseSpec("astar"), parseSpec("dijkstra")};
        Progress progress;
        const auto one = runExperiment(trials, planners, 1, progress);
        const auto many = runExperiment(trials, planners, 5, progress);
        QCOMPARE(one.size(), 4U);
        for (std::size_t i = 0; i < one.size(); ++i) {
            QVERIFY(one[i].expanded.mean() == many[i].expanded.mean() &&
                    one[i].cost.deviation() == many[i].cost.deviation());
            QCOMPARE(one[i].cost.count() + one[i].unsolvable, 70);
        }
        QCOMPARE(one[2].cost.mean(), one[3].cost.mean());
        QVERIFY(one[2].expanded.mean() < one[3].expanded.mean());
    }
};

WAYFRONT_TEST(StudyTest)

} // namespace wayfront::test

#include "study_test.moc"
