#include "core/dynamic/simulation.h"
#include "core/formats/text_map.h"
#include "core/grid/edits.h"
#include "core/maze/generators.h"
#include "core/project/levels.h"
#include "core/study/explanation.h"
#include "core/trace/cursor.h"
#include "tests/support/faults.h"
#include "tests/support/files.h"
#include "tests/support/oracle.h"
#include "tests/support/registry.h"

#include <QTest>

namespace wayfront::test {

class LevelsTest : public QObject {
    Q_OBJECT

    static Moves anyMoves(Random& random) { return movesTable()[random.below(movesTable().size())].id; }

    /// Free cells, and the steps between them that go east, south or up.
    static std::pair<int, int> cellsAndWays(const Grid& grid) {
        int cells = 0;
        int ways = 0;
        Rect::of(grid.size()).forEachCell([&](Point cell) {
            if (grid.at(cell) != kWall) {
                ++cells;
                for (const Point step : {Point{1, 0}, {0, 1}, {0, 0, 1}}) {
                    ways += static_cast<int>(naiveStepCost(grid, Moves::Four, cell, cell + step).has_value());
                }
            }
        });
        return {cells, ways};
    }

private Q_SLOTS:
    void aMazeHasOneRouteBetweenAnyTwoCellsOnAnyLevels() {
        for (int seed = 0; seed < 400; ++seed) {
            Random random(seed);
            const MazeOptions options{generatorTable()[seed % 4].id,
                                      {1 + random.below(22), 1 + random.below(22), 2 + random.below(7)},
                                      static_cast<std::uint64_t>(seed)};
            Trace trace;
            const Map maze = generate(options, {}, &trace);
            QVERIFY(maze.start->z == 0 && maze.goal->z == options.size.levels - 1);
            const auto [cells, ways] = cellsAndWays(maze.grid);
            QCOMPARE(ways, cells - 1);
            const int rooms = (maze.grid.width() / 2) * (maze.grid.height() / 2) * maze.grid.levels();
            Solver solver(maze.grid, maze.rules);
            Cursor cursor(trace);
            cursor.seek(trace.steps());
            int reached = 0;
            Rect::of(maze.grid.size()).forEachCell([&](Point cell) {
                QCOMPARE(cursor.states()[trace.layout().cell(cell)], maze.grid.at(cell));
                reached += static_cast<int>(cell.x % 2 == 1 && cell.y % 2 == 1 &&
                                            solver.measure({*maze.start, cell}).found());
            });
            QCOMPARE(reached, rooms);
            QVERIFY(readTextMap(writeDrawnMap(maze)) == maze);
        }
    }

    void volumesAreFilledAndCanBeCrossed() {
        const Map random = generate({Generator::Random, {10, 10, 10}, 3, 30});
        QCOMPARE(random.grid.cellsOf(kWall), 300);
        for (const Size size : {Size{30, 30, 30}, {40, 20, 3}, {2, 1, 2}, {1, 1, 9}}) {
            const Map caves = generate({Generator::Caves, size, 5});
            QVERIFY(caves.rules.moves == Moves::Six && caves.start != caves.goal);
            QVERIFY(naiveShortest(caves.grid, Moves::Six, *caves.start, *caves.goal));
            QVERIFY(size.width < 30 || (caves.grid.cellsOf(kWall) > size.volume() / 4 &&
                                        caves.grid.cellsOf(kFloor) > size.volume() / 4));
        }
        VERIFY_CONTAINS(faultOf([] { generate({Generator::Division, {9, 9, 2}}); }), "flat");
    }

    void theLimitsAreNamed() {
        QCOMPARE(checkedSize(1024, 256, 1024).volume(), 1 << 28);
        VERIFY_CONTAINS(faultOf([] { checkedSize(1, 1, 1025); }), "1024 levels");
        VERIFY_CONTAINS(faultOf([] { checkedSize(1025, 256, 1024); }), "268435456");
    }

    void theRobotIsABallInAVolumeAndADiscInABuilding() {
        for (int seed = 0; seed < 150 * scaleFrom("WAYFRONT_SEEDS_TIMES", 1); ++seed) {
            Random random(seed);
            Map map{Grid({4 + random.below(9), 4 + random.below(9), 2 + random.below(9)}, kStair)};
            map.rules = {std::array{Moves::Eight, Moves::Six, Moves::TwentySix}[seed % 3],
                         random.below(50) / 20.0};
            Solver solver;
            for (int edit = 0; edit < 5; ++edit) {
                map.grid.set(randomPoint(random, map.grid.size()), kWall);
                solver.setMap(map.grid, map.rules);
            }
            const Grid& inflated = solver.workspace().space().grid();
            const Grid naive = naiveInflated(map.grid, map.rules);
            Grid stamped(map.grid.size(), kStair);
            Rect::of(naive.size()).forEachCell([&](Point cell) {
                QCOMPARE(isStandable(inflated, map.rules, cell), naive.at(cell) != kWall);
                if (map.grid.at(cell) == kWall) {
                    addObstacle(stamped, map.rules, cell);
                }
            });
            QVERIFY(stamped == inflated);
            for (int query = 0; query < 6; ++query) {
                const Point start = randomPoint(random, naive.size());
                const Point goal = randomPoint(random, naive.size());
                if (naive.at(start) != kWall && naive.at(goal) != kWall) {
                    const Solution solution =
                        solver.solve({start, goal, {query % 2 == 0 ? Algorithm::Theta : Algorithm::AStar}});
                    for (const auto& [from, to] : solution.path | std::views::pairwise) {
                        QVERIFY(naiveClearance(map.grid, map.rules, from, to) >
                                map.rules.radius - kTolerance);
                    }
                }
            }
        }
    }

    void aDriveTakesAShortestPathAndFindsItsWayWhenItSeesLittle() {
        for (int seed = 0; seed < 300 * scaleFrom("WAYFRONT_SEEDS_TIMES", 1); ++seed) {
            Random random(seed);
            Map map = randomLevels(random, 7, seed % 3 == 0);
            map.rules.moves = anyMoves(random);
            const auto shortest = naiveShortest(map.grid, map.rules.moves, *map.start, *map.goal);
            for (const int range : {0, 1 + random.below(3)}) {
                Simulation run = simulate({map}, {pilotTable()[seed / 3 % 3].id, range}, {});
                QCOMPARE(run.ending, shortest ? Ending::Arrived : Ending::NoPath);
                run.path.erase(std::ranges::unique(run.path).begin(), run.path.end());
                QVERIFY(std::abs(naivePathCost(map.grid, map.rules.moves, run.path).value_or(-1) -
                                 run.totals.cost) < 1e-5);
                QVERIFY(range > 0 || !shortest || std::abs(run.totals.cost - *shortest) < 1e-5);
            }
        }
    }

    void aDriveRepairsItsPlanWhenAStairIsBlocked() {
        const Map map = readTextMap("S.^\n.##\n..^\n\nG.^\n.##\n..^");
        QCOMPARE(simulate({map}, {}, {}).totals.cost, 5.0);
        const Simulation run = simulate({map}, {}, {{1, {2, 0, 1}, kWall}});
        QVERIFY(run.ending == Ending::Arrived && run.totals.cost == 11 && run.totals.replans == 1);
    }

    void aRobotWaitsForAPatrolAtTheHeadOfTheStairs() {
        const World world{readTextMap("S^###\n#####\n\n.^..G\n##.##"), {{{0, 0, 1}, Point{3, 0, 1}}}};
        for (const auto& pilot : pilotTable()) {
            Drive drive(world, {pilot.id});
            Tick tick;
            for (int ticks = 0; ticks < 300 && tick.status != DriveStatus::Arrived; ++ticks) {
                tick = drive.advance();
                QVERIFY(!std::ranges::contains(tick.movers, tick.robot));
            }
            QCOMPARE(tick.status, DriveStatus::Arrived);
        }
    }

    void explanationsNameTheLevel() {
        const Map map = readTextMap("S^\n##\n\nG^\n##");
        Solver solver(map.grid);
        const Run run(solver, {*map.start, *map.goal});
        VERIFY_CONTAINS(explainStep(run, 2).sentences[0].str().c_str(),
                        "Took 1,0,0: its f = g + h = 1 + 2 = 3");
        VERIFY_CONTAINS(explainStep(run, 2).sentences[1].str().c_str(), "1,0,1");
    }

    void aTraceHoldsEveryCellOfTheLargestVolume() {
        const Layout layout({512, 512, 1024});
        Trace trace(layout);
        for (const Point cell : {Point{511, 511, 1023}, {0, 0, 0}, {7, 300, 700}}) {
            trace.beginStep(layout.cell(cell), 9);
            const Event event = trace[trace.size() - 1];
            QVERIFY(layout.point(event.cell) == cell && event.flip == 9 && event.beginsStep);
        }
    }

    void whatStandsOnALevelStaysWithIt() {
        Project project{readTextMap("S.\n..\n\n.#\n..\n\n..\n.G"),
                        {{{0, 1, 1}}, {{0, 0, 2}, Point{1, 0, 2}}}};
        const Project before = project;
        insertLevel(project, 1, Grid({2, 2}, kWall));
        QVERIFY(project.map.goal == Point(1, 1, 3) && project.movers[1].patrolTo == Point(1, 0, 3) &&
                project.map.grid.at({0, 0, 1}) == kWall);
        removeLevel(project, 1);
        QVERIFY(project == before);
        removeLevel(project, 2);
        QVERIFY(project.map.goal == Point(1, 1, 1) && project.movers.size() == 1);
    }

    void floorsLineUpByTheirFrames() {
        Map lower{.grid = Grid({4, 3}), .start = Point{0, 0}, .frame = WorldFrame{0.5, {1, 1}}};
        Map upper{.grid = Grid({2, 5}), .goal = Point{1, 4}, .frame = WorldFrame{0.5, {0.5, 0}}};
        Map building = stackFloors(std::array{lower, upper});
        const Size size = building.grid.size();
        QVERIFY(size == Size(5, 5, 2) && building.grid.cellsOf(kFloor) == 22);
        QVERIFY(building.frame->centreOf(*building.start, size) ==
                lower.frame->centreOf(*lower.start, lower.grid.size()));
        QVERIFY(building.frame->centreOf(*building.goal, size) ==
                upper.frame->centreOf(*upper.goal, upper.grid.size()));
        VERIFY_CONTAINS(faultOf([&] { addLift(building, {4, 0}); }), "two levels");
        addLift(building, {1, 1});
        QCOMPARE(Solver(building.grid).solve({*building.start, *building.goal}).cost, 5.0);
        upper.frame->resolution = 0.25;
        VERIFY_CONTAINS(faultOf([&] { stackFloors(std::array{lower, upper}); }), "resolution");
    }
};

WAYFRONT_TEST(LevelsTest)

} // namespace wayfront::test

#include "levels_test.moc"
