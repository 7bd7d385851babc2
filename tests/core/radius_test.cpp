#include "core/dynamic/simulation.h"
#include "core/formats/text_map.h"
#include "core/search/algorithms.h"
#include "tests/support/faults.h"
#include "tests/support/oracle.h"
#include "tests/support/registry.h"

#include <QTest>

#include <ranges>

namespace wayfront::test {

class RadiusTest : public QObject {
    Q_OBJECT

    /// Sparse walls and unknown cells, and a radius that is often just at a limit.
    static Map sparseMap(Random& random) {
        constexpr std::array kRadii{0.1, 0.5, 0.6, 0.9, 1.0, 1.4, 1.42, 1.5, 1.55, 2.2, 2.5, 2.85, 2.9, 3.3};
        Map map{Grid({12 + random.below(14), 10 + random.below(10)})};
        map.rules = {movesTable()[random.below(4)].id, kRadii[random.below(kRadii.size())],
                     random.chance(20)};
        for (int count = static_cast<int>(14 / (0.3 + map.rules.radius)); count > 0; --count) {
            map.grid.set(randomPoint(random, map.grid.size()), random.chance(70) ? kWall : kUnknown);
        }
        const Grid inflated = naiveInflated(map.grid, map.rules);
        for (auto* endpoint : {&map.start, &map.goal}) {
            while (inflated.at(endpoint->emplace(randomPoint(random, map.grid.size()))) == kWall) {
            }
        }
        return map;
    }

    static bool keepsClear(const Map& map, Point from, Point to) {
        return naiveClearance(map.grid, map.rules, from, to) > map.rules.radius - kTolerance;
    }

    static std::optional<double> shortestClear(const Map& map) {
        return naiveShortest(naiveInflated(map.grid, map.rules), map.rules.moves, *map.start, *map.goal,
                             [&](Point from, Point to) { return keepsClear(map, from, to); });
    }

    static void checkEveryPlanner(Solver& solver, const Map& map) {
        solver.setMap(map.grid, map.rules);
        const std::optional<double> shortest = shortestClear(map);
        for (const auto& algorithm : algorithmTable()) {
            if (!refusal({algorithm.id}, {map.rules.moves})) {
                const Solution solution = solver.solve({*map.start, *map.goal, {algorithm.id}});
                QCOMPARE(solution.found(), shortest.has_value());
                QVERIFY(solution.caveat || std::abs(solution.cost - shortest.value_or(0)) < kTolerance);
                for (const auto& [from, to] : solution.path | std::views::pairwise) {
                    QVERIFY2(keepsClear(map, from, to), algorithm.name.data());
                }
            }
        }
    }

private Q_SLOTS:
    void everyPathKeepsClearAndIsShortestAsTheMapIsEdited() {
        Solver solver;
        for (int seed = 0; seed < 250; ++seed) {
            Random random(seed);
            Map map = sparseMap(random);
            checkEveryPlanner(solver, map);
            map.grid.set(randomPoint(random, map.grid.size()), kWall);
            if (keepsClear(map, *map.start, *map.start) && keepsClear(map, *map.goal, *map.goal)) {
                checkEveryPlanner(solver, map);
            }
            QVERIFY2(!QTest::currentTestFailed(), qPrintable(QString("seed %1").arg(seed)));
        }
    }

    void aDiscMayTouchAWallButNotOverlapIt() {
        const Map corridor = readTextMap("#####\nS...G\n#####");
        QCOMPARE(Solver(corridor.grid, {.radius = 0.5}).solve({*corridor.start, *corridor.goal}).cost, 4.0);
        VERIFY_CONTAINS(faultOf([&] {
                            Solver(corridor.grid, {.radius = 0.51}).solve({*corridor.start, *corridor.goal});
                        }),
                        "radius");
        const Map corner = readTextMap("S#\n.G");
        QCOMPARE(Solver(corner.grid, {Moves::EightCut, 0.1}).solve({*corner.start, *corner.goal}).cost, 2.0);
    }

    void aDrivingRobotKeepsClearOfWallsAndMovingObstacles() {
        for (int seed = 0; seed < 300; ++seed) {
            Random random(seed);
            World world{sparseMap(random)};
            for (int count = random.below(4); count > 0; --count) {
                world.movers.push_back(
                    {randomPoint(random, world.map.grid.size()), randomPoint(random, world.map.grid.size())});
            }
            Drive drive(world, {pilotTable()[seed % 3].id, random.chance(30) ? 1 : 0});
            Tick before = drive.advance();
            for (int ticks = 0; ticks < 50; ++ticks) {
                const Tick tick = drive.advance();
                QVERIFY2(keepsClear(world.map, before.robot, tick.robot),
                         qPrintable(QString("seed %1").arg(seed)));
                before.movers.append_range(tick.movers);
                for (const Point mover : before.movers) {
                    QVERIFY2(naiveDistance(before.robot, tick.robot, mover) >
                                 world.map.rules.radius - kTolerance,
                             qPrintable(QString("seed %1").arg(seed)));
                }
                before = tick;
            }
        }
    }

    void itBacksOutFromAWallDroppedWithinItsRadius() {
        for (const auto& pilot : pilotTable()) {
            for (const auto& moves : movesTable()) {
                for (const Point wall : {Point{7, 7}, {5, 7}, {6, 9}, {4, 5}}) {
                    const World world{{Grid({30, 15}), Point{0, 7}, Point{29, 7}, {moves.id, 3}}};
                    const Simulation run = simulate(world, {pilot.id}, {{5, wall}});
                    QCOMPARE(run.ending, Ending::Arrived);
                    for (const auto& [from, to] : run.path | std::views::drop(5) | std::views::pairwise) {
                        QVERIFY(naiveDistance(from, to, wall) >
                                std::min(3.0, naiveDistance(from, from, wall)) - kTolerance);
                    }
                }
            }
        }
    }

    void itBacksOutOnTheSideOfTheGoal() {
        // Either end of a corridor that is just wide enough is as near as the other.
        for (const int goal : {0, 20}) {
            const World world{{Grid({21, 3}), Point{10, 1}, Point{goal, 1}, {Moves::Four, 3}}};
            QCOMPARE(simulate(world, {}, {{0, {10, 0}}}).ending, Ending::Arrived);
        }
    }
};

WAYFRONT_TEST(RadiusTest)

} // namespace wayfront::test

#include "radius_test.moc"
