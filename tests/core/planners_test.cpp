#include "core/formats/text_map.h"
#include "core/search/algorithms.h"
#include "core/search/recording.h"
#include "core/search/solver.h"
#include "core/search/spec.h"
#include "tests/support/faults.h"
#include "tests/support/files.h"
#include "tests/support/oracle.h"
#include "tests/support/registry.h"

#include <QTest>

#include <format>

namespace wayfront::test {

class PlannersTest : public QObject {
    Q_OBJECT

    static SearchOptions randomOptions(Random& random, Algorithm algorithm, Moves moves) {
        SearchOptions options{algorithm};
        if (random.chance(50)) {
            options.heuristic = heuristicTable()[random.below(heuristicTable().size() - 1)].id;
        }
        if (random.chance(25)) {
            options.weight = random.below(13) / 4.0;
        }
        if (random.chance(20)) {
            options.dynamicWeight = random.below(9) / 4.0;
        }
        return withoutUnused(options, moves);
    }

    /// Whether a segment between two cell centres stays out of every wall's inside.
    static bool isClear(const Grid& grid, Point from, Point to) {
        constexpr int kSamples = 997;
        for (int i = 0; i <= kSamples; ++i) {
            const double x = from.x + 0.5 + ((to.x - from.x) * i / double{kSamples});
            const double y = from.y + 0.5 + ((to.y - from.y) * i / double{kSamples});
            const double z = from.z + 0.5 + ((to.z - from.z) * i / double{kSamples});
            if (grid.at({static_cast<int>(x), static_cast<int>(y), static_cast<int>(z)}) == kWall) {
                return false;
            }
        }
        return true;
    }

    static void checkAgainstOracle(const Map& map, const SearchOptions& options, const Solution& solution) {
        const auto shortest = naiveShortest(map.grid, map.rules.moves, *map.start, *map.goal);
        QCOMPARE(solution.found(), shortest.has_value());
        if (!shortest) {
            return;
        }
        QVERIFY(solution.path.front() == map.start && solution.path.back() == map.goal);
        if (options.algorithm == Algorithm::Theta) {
            double length = 0;
            for (std::size_t i = 1; i < solution.path.size(); ++i) {
                QVERIFY(isClear(map.grid, solution.path[i - 1], solution.path[i]));
                const Point leg = solution.path[i] - solution.path[i - 1];
                QVERIFY(leg.z == 0 || isVolume(map.rules.moves) ||
                        naiveStepCost(map.grid, map.rules.moves, solution.path[i - 1],
                                      solution.path[i - 1] + signsOf(leg)));
                length += std::sqrt(squaredLength(solution.path[i] - solution.path[i - 1]));
            }
            QVERIFY(std::abs(length - solution.cost) < 1e-4);
            QVERIFY(options != SearchOptions{Algorithm::Theta} || solution.cost <= *shortest + 1e-4);
            return;
        }
        QVERIFY(std::abs(naivePathCost(map.grid, map.rules.moves, solution.path).value_or(-1) -
                         solution.cost) < kTolerance);
        QVERIFY(solution.caveat || std::abs(solution.cost - *shortest) < kTolerance);
        if (options.algorithm == Algorithm::AStar && options.heuristic == HeuristicKind::Auto) {
            QVERIFY(solution.cost <=
                    (*shortest * std::max(1.0, options.weight) * (1 + options.dynamicWeight)) + kTolerance);
        }
    }

    static void checkEveryWayOfRunning(Solver& solver, const Map& map, Query query, const Solution& expected,
                                       int slice) {
        for (const auto& queue : queueTable()) {
            query.options.queue = queue.id;
            Recording recording(solver.workspace().space().layout());
            const Solution recorded = solver.solve(query, {}, &recording);
            QVERIFY(static_cast<const SearchOutcome&>(recorded) == expected &&
                    recorded.path == expected.path);
            QCOMPARE(recording.trace.steps(), expected.expanded);

            Workspace workspace;
            workspace.setMap(map.grid, map.rules);
            const auto planner = makePlanner(workspace, query.options);
            planner->begin(query.start, query.goal);
            while (planner->advance(slice).status == SearchStatus::Running) {
            }
            QVERIFY(planner->advance(1) == expected);
        }
    }

private Q_SLOTS:
    void agreeWithTheNaiveSolver_data() {
        QTest::addColumn<Algorithm>("algorithm");
        QTest::addColumn<Moves>("moves");
        QTest::addColumn<bool>("levels");
        for (const auto& [algorithm, moves, levels] :
             std::views::cartesian_product(algorithmTable(), movesTable(), std::array{false, true})) {
            if (!refusal({algorithm.id}, {moves.id, false, levels})) {
                QTest::newRow(
                    std::format("{} {}{}", algorithm.name, moves.name, levels ? " on levels" : "").c_str())
                    << algorithm.id << moves.id << levels;
            }
        }
    }

    void agreeWithTheNaiveSolver() {
        QFETCH(const Algorithm, algorithm);
        QFETCH(const Moves, moves);
        QFETCH(const bool, levels);
        Solver solver;
        for (int seed = 0;
             seed < (levels || isVolume(moves) ? 120 : 400) * scaleFrom("WAYFRONT_SEEDS_TIMES", 1); ++seed) {
            Random random(seed);
            const bool terrain = random.chance(40) && !refusal({algorithm}, {moves, true});
            const bool isLarge = seed % 20 == 0;
            Map map = levels ? randomLevels(random, isLarge ? 18 : 8, terrain)
                             : randomMap(random, isLarge ? 90 : 20, terrain);
            map.rules.moves = moves;
            const Query query{*map.start, *map.goal, randomOptions(random, algorithm, moves)};
            solver.setMap(map.grid, map.rules);
            const Solution solution = solver.solve(query);
            checkAgainstOracle(map, query.options, solution);
            checkEveryWayOfRunning(solver, map, query, solution, 1 + random.below(7));
            QVERIFY2(!QTest::currentTestFailed(),
                     ("seed " + std::to_string(seed) + ", " + specOf(query.options)).c_str());
        }
    }

    void staysRightAsOneMapIsEdited() {
        Random random(1);
        Grid grid({70, 23});
        Solver solver;
        for (int edit = 0; edit < 600; ++edit) {
            grid.set(randomPoint(random, grid.size()), random.chance(70) ? kWall : kFloor);
            const Query query{
                randomPoint(random, grid.size()),
                randomPoint(random, grid.size()),
                {std::array{Algorithm::AStar, Algorithm::Jps, Algorithm::JpsPlus}[random.below(3)]}};
            grid.set(query.start, kFloor);
            grid.set(query.goal, kFloor);
            solver.setMap(grid, {Moves::Eight});
            checkAgainstOracle({grid, query.start, query.goal, {Moves::Eight}}, query.options,
                               solver.solve(query));
        }
    }

    void staysRightAsLevelsAreEdited() {
        Random random(2);
        Map map{Grid({70, 5, 4})};
        Solver solver;
        for (int edit = 0; edit < 600; ++edit) {
            map.grid.set(randomPoint(random, map.grid.size()),
                         std::array{kWall, kStair, kStair, kFloor}[random.below(4)]);
            map.rules.moves =
                std::array{Moves::Four, Moves::TwentySix, Moves::Eight, Moves::Six}[edit / 25 % 4];
            const Query query{map.start.emplace(randomPoint(random, map.grid.size())),
                              map.goal.emplace(randomPoint(random, map.grid.size())),
                              {random.chance(50) ? Algorithm::AStar : Algorithm::Jps}};
            map.grid.set(query.start, kStair);
            map.grid.set(query.goal, kStair);
            solver.setMap(map.grid, map.rules);
            checkAgainstOracle(map, query.options, solver.solve(query));
        }
    }

    void aLongWayThroughCornersHasItsExactLength() {
        const Solution solution =
            Solver(Grid({90, 90, 90}), {Moves::TwentySix}).solve({{0, 0, 0}, {89, 89, 89}});
        QVERIFY(std::abs(solution.cost - (89 * std::sqrt(3.0))) < 1e-10);
        QCOMPARE(solution.expanded, 90);
    }

    void astarGoesStraightAcrossAnEmptyMap() {
        for (const Moves moves : {Moves::Four, Moves::Eight}) {
            const Solution solution = Solver(Grid({100, 60}), {moves}).solve({{0, 0}, {99, 59}});
            QCOMPARE(solution.expanded, solution.steps() + 1);
        }
    }

    void defaultsCarryNoCaveatAndRisksDo() {
        QVERIFY(!caveat({}, {Moves::EightSqueeze, true}));
        QVERIFY(!caveat({Algorithm::Bfs}, {}));
        QVERIFY(caveat({Algorithm::Bfs}, {Moves::Four, true}));
        QVERIFY(caveat(parseSpec("astar:manhattan"), {Moves::Eight}));
        QVERIFY(caveat(parseSpec("astar:weight=1.5"), {}));
    }

    void refusesWhatItCannotHonour() {
        Grid grid({3, 3});
        grid.set({1, 1}, 5);
        grid.set({2, 0}, kWall);
        Solver solver(grid);
        VERIFY_CONTAINS(faultOf([&] { solver.solve({{0, 0}, {2, 2}, {Algorithm::Jps}}); }), "terrain");
        VERIFY_CONTAINS(faultOf([&] { solver.solve({{2, 0}, {2, 2}}); }), "wall");
        VERIFY_CONTAINS(faultOf([&] { solver.solve({{0, 0}, {3, 2}}); }), "goal");
    }

    void stopsWhenCancelled() {
        Progress progress;
        progress.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, Solver(Grid({9, 9})).solve({{0, 0}, {8, 8}}, progress));
    }

    void tiesGoAsTheManualSays() {
        for (int seed = 0; seed < 200; ++seed) {
            Random random(seed);
            const Map map = randomMap(random, 14, seed % 2 == 0);
            const bool guided = seed % 4 < 2;
            Solver solver(map.grid);
            Recording recording(Layout(map.grid.size()));
            solver.solve({*map.start, *map.goal, {guided ? Algorithm::AStar : Algorithm::Dijkstra}}, {},
                         &recording);
            QVERIFY2(std::ranges::equal(recording.taken, naiveExpansionOrder(map, guided), {},
                                        [&](Cell cell) { return recording.trace.layout().point(cell); }),
                     qPrintable(QString("seed %1").arg(seed)));
        }
    }

    void aSightLineThroughACornerFollowsTheRuleForDiagonals() {
        const auto corners = [](const char* rows, Moves moves) {
            const Map map = readTextMap(rows);
            return Solver(map.grid, {moves}).solve({*map.start, *map.goal, {Algorithm::Theta}}).path.size();
        };
        const char* oneWall = "S...\n..#.\n....\n...G";
        const char* twoWalls = "S...\n..#.\n.#..\n...G";
        QVERIFY(corners(oneWall, Moves::Four) > 2 && corners(oneWall, Moves::Eight) > 2);
        QCOMPARE(corners(oneWall, Moves::EightCut), 2U);
        QVERIFY(corners(twoWalls, Moves::EightCut) > 2);
        QCOMPARE(corners(twoWalls, Moves::EightSqueeze), 2U);
    }

    void unknownCellsAreCrossedOnlyOnRequest() {
        Grid grid({3, 2});
        grid.set({1, 0}, kUnknown);
        Solver solver(grid);
        QCOMPARE(solver.solve({{0, 0}, {2, 0}}).cost, 4.0);
        solver.setMap(grid, {.crossUnknown = true});
        QCOMPARE(solver.solve({{0, 0}, {2, 0}}).cost, 2.0);
    }

    void labelsOfOldSearchesNeverComeBack() {
        // On this many cells, the baseline runs out after about two thousand searches.
        Labels labels;
        labels.fit(Layout({kMaxSide, 1024}), 2 * kDiagonalCost);
        labels.reset();
        int wraps = 0;
        for (Cell search = 1; search < 5000; ++search) {
            const Label before = labels[search] = labels.origin();
            labels.reset();
            wraps += static_cast<int>(before.beats(labels.origin()));
            QVERIFY(!labels.isReached(labels[search]) && !labels.isReached(labels[search / 2]));
        }
        QVERIFY(wraps >= 2);
    }

    void aLengthIsNotACost() {
        const Solution solution = Solver(readTextMap(".9999.").grid).solve({{0, 0}, {5, 0}});
        QVERIFY(solution.cost == 37 && solution.length() == 5);
    }
};

WAYFRONT_TEST(PlannersTest)

} // namespace wayfront::test

#include "planners_test.moc"
