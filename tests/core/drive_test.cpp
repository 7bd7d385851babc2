#include "core/dynamic/rewindable_drive.h"
#include "core/dynamic/simulation.h"
#include "core/formats/text_map.h"
#include "core/maze/generators.h"
#include "tests/support/oracle.h"
#include "tests/support/registry.h"

#include <QTest>

#include <deque>
#include <ranges>
#include <set>

namespace wayfront::test {

class DriveTest : public QObject {
    Q_OBJECT

    static void changeSomething(Map& map, Random& random) {
        if (random.chance(12)) {
            const Tile ring = random.chance(50) ? kWall : kFloor;
            for (const Point step : kSteps) {
                if (map.grid.contains(*map.goal + step)) {
                    map.grid.set(*map.goal + step, ring);
                }
            }
        } else if (random.chance(5)) {
            map.goal = randomPoint(random, map.grid.size());
        }
        for (int count = random.below(4); count > 0; --count) {
            map.grid.set(randomPoint(random, map.grid.size()),
                         random.chance(40) ? kWall : static_cast<Tile>(1 + random.below(9)));
        }
    }

    static void checkOnAShortestPath(const Situation& known, const Tick& tick) {
        const Moves moves = known.rules.moves;
        const auto shortest = naiveShortest(known.crowded, moves, tick.robot, known.goal);
        QCOMPARE(tick.decision.next.has_value(), shortest.has_value());
        if (shortest) {
            const double via = naiveStepCost(known.crowded, moves, tick.robot, *tick.decision.next).value() +
                               naiveShortest(known.crowded, moves, *tick.decision.next, known.goal).value();
            QVERIFY(std::abs(via - *shortest) < kTolerance);
        }
    }

    static World crowdedWorld(Random& random) {
        World world{randomMap(random, 16, false)};
        world.map.rules.moves = movesTable()[random.below(4)].id;
        for (int count = random.below(8); count > 0; --count) {
            Mover& mover = world.movers.emplace_back(
                Mover{randomPoint(random, world.map.grid.size()), {}, random.below(99U)});
            if (random.chance(50)) {
                mover.patrolTo = randomPoint(random, world.map.grid.size());
            }
        }
        return world;
    }

    /// Tries every step and wait, within a bound.
    static bool hasAWay(const World& world, Point robot, const Traffic& traffic) {
        constexpr std::size_t kMostStates = 1500;
        std::set<std::uint64_t> seen;
        for (std::deque open{std::pair(robot, traffic)}; !open.empty() && seen.size() < kMostStates;
             open.pop_front()) {
            const auto& [from, before] = open.front();
            if (from == world.map.goal) {
                return true;
            }
            Grid crowded = world.map.grid;
            for (const Point mover : before.positions()) {
                crowded.set(mover, kWall);
            }
            for (int i = 0; i < 9; ++i) {
                const Point to = from + Point{(i % 3) - 1, (i / 3) - 1};
                if (to == from || naiveStepCost(crowded, world.map.rules.moves, from, to)) {
                    Traffic after = before;
                    after.advance(world.map, {from, to});
                    if (seen.insert(after.fingerprint() + (to.y * 100) + to.x).second) {
                        open.emplace_back(to, std::move(after));
                    }
                }
            }
        }
        return false;
    }

    static bool hasAWayOn(const World& world, std::span<const Point> driven) {
        Traffic traffic;
        traffic.setMovers(world.movers, world.map, {driven.front(), driven.front()});
        for (const auto& [from, to] : driven | std::views::pairwise) {
            traffic.advance(world.map, {from, to});
        }
        return hasAWay(world, driven.back(), traffic);
    }

private Q_SLOTS:
    void everyMoveLiesOnAShortestPathOfTheKnownMap() {
        for (int seed = 0; seed < 3000; ++seed) {
            Random random(seed);
            World world{randomMap(random, 14, random.chance(50))};
            world.map.rules.moves = movesTable()[random.below(4)].id;
            Drive drive(world, {seed % 6 == 0 ? Pilot::AStar : Pilot::DStarLite,
                                random.chance(30) ? 1 + random.below(4) : 0});
            for (int ticks = 0; ticks < 30; ++ticks) {
                const Tick tick = drive.advance();
                if (tick.status == DriveStatus::Arrived) {
                    break;
                }
                checkOnAShortestPath(drive.situation(), tick);
                QVERIFY2(!QTest::currentTestFailed(), qPrintable(QString("seed %1").arg(seed)));
                QVERIFY(!tick.decision.next || naiveStepCost(world.map.grid, world.map.rules.moves,
                                                             tick.robot, *tick.decision.next));
                changeSomething(world.map, random);
                drive.setWorld(world);
            }
        }
    }

    void theRobotNeverMeetsAnObstacle() {
        for (int seed = 0; seed < 900; ++seed) {
            Random random(seed);
            const World world = crowdedWorld(random);
            Drive drive(world, {pilotTable()[seed % 3].id});
            Tick before = drive.advance();
            for (int ticks = 0; ticks < 60 && before.status != DriveStatus::Arrived; ++ticks) {
                const Tick tick = drive.advance();
                QCOMPARE(std::ranges::count(tick.movers, tick.robot) +
                             std::ranges::count(before.movers, tick.robot),
                         0);
                QVERIFY(tick.robot == before.robot ||
                        naiveStepCost(world.map.grid, world.map.rules.moves, before.robot, tick.robot));
                before = tick;
            }
        }
    }

    void aHeadlessRunEndsAndNeverPaces() {
        for (int seed = 0; seed < 900; ++seed) {
            Random random(seed);
            const World world = crowdedWorld(random);
            const Simulation run = simulate(world, {pilotTable()[seed % 3].id}, {});
            const bool reachable =
                naiveShortest(world.map.grid, world.map.rules.moves, *world.map.start, *world.map.goal)
                    .has_value();
            QCOMPARE(run.ending == Ending::NoPath, !reachable);
            QVERIFY2(run.ending != Ending::Stuck || !hasAWayOn(world, run.path),
                     qPrintable(QString("seed %1").arg(seed)));
            int reversals = 0;
            for (std::size_t i = 2; i < run.path.size(); ++i) {
                reversals =
                    run.path[i] == run.path[i - 2] && run.path[i] != run.path[i - 1] ? reversals + 1 : 0;
                QVERIFY2(reversals < 3, qPrintable(QString("seed %1").arg(seed)));
            }
        }
    }

    void walledInItWaitsUntilAWayOpens() {
        for (const auto& pilot : pilotTable()) {
            const World corridor{{Grid({5, 1}), Point{0, 0}, Point{4, 0}}};
            const Simulation run = simulate(corridor, {pilot.id}, {{1, {2, 0}, kWall}, {4, {2, 0}, kFloor}});
            QVERIFY((run.path ==
                     std::vector<Point>{{0, 0}, {1, 0}, {1, 0}, {1, 0}, {1, 0}, {2, 0}, {3, 0}, {4, 0}}));
            QCOMPARE(simulate(corridor, {pilot.id}, {{1, {2, 0}, kWall}}).ending, Ending::NoPath);
        }
    }

    void everyPilotExploresAnUnknownMaze() {
        for (const auto& pilot : pilotTable()) {
            const Simulation run = simulate({generate({Generator::Prim, {31, 31}})}, {pilot.id, 3}, {});
            QCOMPARE(run.ending, Ending::Arrived);
            QVERIFY(run.totals.replans > 5);
        }
    }

    void onePatrolOnOpenFloorCostsLittleTime() {
        for (const auto& pilot : pilotTable()) {
            for (const auto& moves : movesTable()) {
                for (int line = 0; line < 15 * 15; ++line) {
                    const Mover patrol{{7 + (line % 5), 2 + (line / 5 % 3)},
                                       Point{7 + (line / 15 % 5), 2 + (line / 75)}};
                    const Simulation run = simulate(
                        {{Grid({18, 9}), Point{4, 3}, Point{13, 3}, {moves.id}}, {patrol}}, {pilot.id}, {});
                    QCOMPARE(run.ending, Ending::Arrived);
                    QCOMPARE_LE(run.path.size(), 26U);
                }
            }
        }
    }

    void itLetsAPatrolByInACorridorWithANiche() {
        for (const auto& pilot : pilotTable()) {
            const World world{readTextMap("S.............G\n#######.#######"), {{{13, 0}, Point{1, 0}}}};
            const Simulation run = simulate(world, {pilot.id}, {});
            QCOMPARE(run.ending, Ending::Arrived);
            QVERIFY(std::ranges::contains(run.path, Point{7, 1}));
        }
    }

    void aRevisedDriveEqualsADriveThatMetTheChangeInTime() {
        for (int seed = 0; seed < 150; ++seed) {
            Random random(seed);
            World world = crowdedWorld(random);
            const DriveOptions options{pilotTable()[seed % 3].id, random.below(3)};
            RewindableDrive rewound(world, options);
            RewindableDrive direct(world, options);
            const int tick = random.below(5);
            for (int each = 0; each <= tick + 6; ++each) {
                rewound.advance();
            }
            rewound.revise(tick + 3,
                           {{Grid(world.map.grid.size()), world.map.start, world.map.goal, world.map.rules}});
            for (int each = 0; each <= tick; ++each) {
                direct.advance();
            }
            changeSomething(world.map, random);
            QVERIFY(rewound.revise(tick, world).tick.robot == direct.revise(tick, world).tick.robot);
            for (int each = 0; each < 10; ++each) {
                const DriveSnapshot snapshot = rewound.advance();
                const Tick expected = direct.advance().tick;
                QVERIFY(snapshot.tick.robot == expected.robot && snapshot.tick.movers == expected.movers &&
                        snapshot.grid == world.map.grid);
                QCOMPARE(snapshot.tick.totals.expanded, expected.totals.expanded);
            }
        }
    }
};

WAYFRONT_TEST(DriveTest)

} // namespace wayfront::test

#include "drive_test.moc"
