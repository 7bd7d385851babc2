#include "core/base/random.h"
#include "core/formats/text_map.h"
#include "core/formats/wayfront_file.h"
#include "core/maze/generators.h"
#include "core/project/tidying.h"
#include "core/route/position.h"
#include "core/route/router.h"
#include "tests/support/faults.h"
#include "tests/support/files.h"
#include "tests/support/oracle.h"
#include "tests/support/registry.h"

#include <QTest>

namespace wayfront::test {

class RouteTest : public QObject {
    Q_OBJECT

    /// By trying twenty places in each cell's width, against every obstacle.
    static double sampledClearance(const Map& map, const Polyline& line, Tile* dearest = nullptr) {
        std::vector<Point> obstacles;
        Rect::of(map.grid.size()).forEachCell([&](Point cell) {
            map.rules.isObstacle(map.grid.at(cell)) ? obstacles.push_back(cell) : void();
        });
        double least = 1e9;
        for (const auto& [from, to] : line | std::views::pairwise) {
            const int samples = 1 + static_cast<int>((to - from).length() * 20);
            for (int sample = 0; sample < samples; ++sample) {
                const Vector2 place = from + ((to - from) * ((sample + 0.37) / samples));
                for (const Point cell : obstacles) {
                    const Vector2 gap{std::abs(place.x - cell.x) - 0.5, std::abs(place.y - cell.y) - 0.5};
                    least =
                        std::min(least, gap.x < 0 && gap.y < 0
                                            ? -1
                                            : Vector2{std::max(0.0, gap.x), std::max(0.0, gap.y)}.length());
                }
                if (dearest != nullptr) {
                    *dearest = std::max(*dearest, map.grid.at(place.cell()));
                }
            }
        }
        return least;
    }

    static TripPlan planned(const Map& map, const Trip& trip, const SearchOptions& options = {}) {
        Router router;
        router.setMap(map, trip.clearance);
        return router.plan(trip, options);
    }

    static Map blocks(Random& random, bool hasTerrain) {
        Map map{Grid({20 + random.below(25), 15 + random.below(20)})};
        map.rules = {movesTable()[random.below(4)].id,
                     std::array{0.0, 0.0, 0.3, 0.5, 0.9, 1.5, 2.2}[random.below(7)]};
        map.frame = WorldFrame{0.05, {-1, 2}, random.chance(50) ? 0.7 : 0};
        for (int count = 0; count < 16; ++count) {
            const Tile tile = hasTerrain && count % 2 == 0 ? static_cast<Tile>(2 + random.below(8)) : kWall;
            for (const Span span :
                 Rect::around(randomPoint(random, map.grid.size()), random.below(tile == kWall ? 2 : 5))
                     .rows()) {
                map.grid.fill(span, tile);
            }
        }
        map.start = randomPoint(random, map.grid.size());
        map.goal = randomPoint(random, map.grid.size());
        return map;
    }

private Q_SLOTS:
    void aCurveKeepsClearAndIsNoLongerOrDearer() {
        int found = 0;
        double saved = 0;
        const int seeds = 400 * scaleFrom("WAYFRONT_SEEDS_TIMES", 1);
        for (int seed = 0; seed < seeds; ++seed) {
            Random random(seed);
            const Map map = blocks(random, seed % 3 == 0);
            const auto stance = [&] {
                return Stance{{(random.below(99) - 49) / 100.0, (random.below(99) - 49) / 100.0}, 1.0};
            };
            const Trip trip{stance(), stance(),      {},
                            0,        seed % 5 != 0, std::array{0.4, 1.0, 3.0, 9.0}[random.below(4)]};
            TripPlan plan;
            if (!faultOf([&] { plan = planned(map, trip); }).isEmpty() || !plan.solution.found()) {
                continue;
            }
            ++found;
            const QByteArray name = "seed " + QByteArray::number(seed);
            const Polyline& line = plan.curve.places;
            const Polyline plain = planned(map, {trip.start, trip.goal}).curve.places;
            Tile dearest = kFloor;

            const double room = sampledClearance(map, line, &dearest);
            const auto costOf = [&map](Point cell) { return map.grid.at(cell); };
            const Tile plainDearest =
                std::max({std::ranges::max(plan.solution.path | std::views::transform(costOf)),
                          costOf(*map.start), costOf(*map.goal)});
            QVERIFY2(room >= map.rules.radius - kTolerance, name);
            QVERIFY2(dearest <= plainDearest, name);
            QVERIFY2(std::abs(*leastClearance(map, 0, line) - room) < 0.05, name);
            QVERIFY2(lengthOf(line) <= lengthOf(plain) + kTolerance, name);
            QVERIFY2(line.front() == Vector2::of(*map.start) + trip.start.offset &&
                         line.back() == Vector2::of(*map.goal) + trip.goal.offset,
                     name);
            for (const auto& [from, to] : line | std::views::pairwise) {
                QVERIFY2((to - from).length() <= trip.spacing + kTolerance && from != to, name);
            }
            saved += 1 - (lengthOf(line) / lengthOf(plain));
        }
        QVERIFY(found > seeds / 4 && saved / found > 0.03);
    }

    void posesFaceAlongAStraightLineAndEndAsGiven() {
        Map map{.grid = Grid({40, 30}), .frame = WorldFrame{0.1, {-2, -1}}};
        const Stop start = Position("-1.52m, -0.5m").on(map);
        const Stop goal = Position("1.48m,1.5m,-90deg").on(map);
        map.start = start.cell;
        map.goal = goal.cell;
        const std::vector<Pose> poses =
            planned(map, {start.stance, goal.stance, {}, 0, true, Length("0.25m").inCells(map.frame)})
                .curve.poses(map);
        QCOMPARE(poses.size(), 16U);
        for (int index = 0; index < 16; ++index) {
            QVERIFY(std::abs(poses[index].position.x - (-1.52 + (0.2 * index))) < kTolerance);
            QVERIFY(std::abs(poses[index].yaw - (index < 15 ? std::atan2(2, 3) : -std::numbers::pi / 2)) <
                    kTolerance);
        }
        QCOMPARE(spell(goal, map), "1.48m,1.5m,-90deg");
        for (const char* bad : {"1m,2", "1.5,2", "1m,2m,90", "", "nanm,1m", "1,2,3,4"}) {
            VERIFY_CONTAINS(faultOf([&] { std::ignore = Position(bad); }), "not a position");
        }
        VERIFY_CONTAINS(faultOf([&] { std::ignore = Position("9m,0m").on(map); }), "off the map");
    }

    void waypointsAreVisitedInOrder() {
        Project project{readTextMap("S...G\n.....\n...#.")};
        project.trip = {.goal = {{0.25, 0}, 1.5}, .vias = {{{4, 2}}, {{0, 2}, {{0, 0.1}}}}, .smooth = true};
        const TripPlan plan = planned(project.map, project.trip);
        QCOMPARE(plan.solution.cost, 18);
        QVERIFY(std::ranges::find(plan.curve.places, Vector2{4, 2}) <
                std::ranges::find(plan.curve.places, Vector2{0, 2.1}));
        QVERIFY(readProject(writeProject(project)) == project);
        VERIFY_CONTAINS(faultOf([&] { planned(project.map, {.vias = {{{3, 2}}}}); }), "waypoint 1");
    }

    void clearanceKeepsToTheMiddleAndFollowsEdits() {
        Map map{Grid({40, 11}), Point{0, 1}, Point{39, 1}, {Moves::Eight}};
        map.grid.fill({0, 0, 40}, kWall);
        map.grid.fill({10, 0, 40}, kWall);
        QVERIFY(std::ranges::contains(planned(map, {.clearance = 6}).solution.path, Point{20, 5}));
        VERIFY_CONTAINS(faultOf([&] { planned(map, {.clearance = 6}, {Algorithm::Jps}); }), "clearance");
        ClearanceCosts kept;
        Random random(1);
        for (int edit = 0; edit < 40; ++edit) {
            map.grid.set(randomPoint(random, map.grid.size()), random.chance(50) ? kWall : kFloor);
            QVERIFY(kept.update(map.grid, {Moves::Eight, 0.7}, 2.5) ==
                    ClearanceCosts().update(map.grid, {Moves::Eight, 0.7}, 2.5));
        }
    }

    void aSlamMapIsTidiedAndKeepsItsPlace() {
        Project project{
            readTextMap("?????????\n?.???????\n???S.....\n???.#..#.\n???.....#\n???....G#\n?????????")};
        Map& map = project.map;
        map.frame = WorldFrame{0.5, {1, 2}, 0.3};
        const WorldPoint before = map.frame->centreOf(*map.goal, map.grid.size());
        despeckle(map, 2);
        cropToKnown(project);
        QVERIFY(map.grid == readTextMap("S.....\n....#.\n.....#\n....G#").grid);
        const WorldPoint after = map.frame->centreOf(*map.goal, map.grid.size());
        QVERIFY(std::hypot(after.x - before.x, after.y - before.y) < kTolerance);
    }
};

WAYFRONT_TEST(RouteTest)

} // namespace wayfront::test

#include "route_test.moc"
