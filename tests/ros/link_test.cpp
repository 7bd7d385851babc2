#include "core/route/clearance.h"
#include "tests/ros/headless_node.h"
#include "tests/ros/peer.h"
#include "tests/ros/sandbox.h"
#include "tests/support/faults.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"
#include "ui/io/map_formats.h"

#include <QTest>

namespace wayfront::test {

class LinkTest : public QObject {
    Q_OBJECT

    static Vector2 placeOf(const Map& map, WorldPoint point) {
        return map.frame->toCells(point, map.grid.size());
    }

    static std::vector<float> scanOf(const Map& world, const Pose& robot) {
        const WorldPoint laser{robot.position.x + (0.05 * std::cos(robot.yaw)),
                               robot.position.y + (0.05 * std::sin(robot.yaw))};
        std::vector<float> ranges(360, std::numeric_limits<float>::infinity());
        for (int beam = 0; beam < 360; ++beam) {
            const Vector2 from = placeOf(world, laser);
            const Vector2 way = world.frame->directionOf(robot.yaw + (beam * std::numbers::pi / 180)) *
                                (0.01 / world.frame->resolution);
            for (int centimetres = 1; centimetres < 350 && std::isinf(ranges[beam]); ++centimetres) {
                ranges[beam] = world.grid.at((from + (way * centimetres)).cell()) == kWall
                                   ? static_cast<float>(centimetres) / 100
                                   : ranges[beam];
            }
        }
        return ranges;
    }

    /// 2 cm towards the pose after the nearest.
    static Pose stepAlong(const std::vector<Pose>& plan, const Pose& robot) {
        const auto distance = [&](const Pose& pose) {
            return std::hypot(pose.position.x - robot.position.x, pose.position.y - robot.position.y);
        };
        const Pose& next = *std::min(std::ranges::min_element(plan, {}, distance) + 1, plan.end() - 1);
        const double yaw = std::atan2(next.position.y - robot.position.y, next.position.x - robot.position.x);
        const double step = std::min(0.02, distance(next));
        return {{robot.position.x + (step * std::cos(yaw)), robot.position.y + (step * std::sin(yaw))}, yaw};
    }

private Q_SLOTS:
    void initTestCase() { SKIP_WITHOUT_SANDBOX(); }

    void aRobotGoesRoundAnObstacleThatIsNotOnTheMap() {
        SKIP_WITHOUT_SHARED_DATA();
        const Map map = loadFile(sharedPath("data/ros/turtlebot3/map.yaml")).project.map;
        Map world = map;
        HeadlessNode node({"--radius", "0.14m"});
        Peer peer;
        Pose robot{{-2, -0.5}};
        const Pose goal{{1.8, 0.55}, 1};
        peer.sendMap(map);
        VERIFY_SOON(peer.isMatched());
        VERIFY_SOON((peer.sendPose(robot), peer.sendGoal(goal), peer.plan() && !peer.plan()->empty()));
        const std::vector<Pose> first = *peer.plan();
        QVERIFY(std::abs(first.front().position.x + 2) < 1e-6 &&
                std::abs(first.back().position.y - 0.55) < 1e-6 && std::abs(first.back().yaw - 1) < 1e-6);

        for (const Span span :
             Rect::around(placeOf(map, first[first.size() / 2].position).cell(), 3).rows()) {
            world.grid.fill(span, kWall);
        }
        const auto hasArrived = [&] {
            return std::hypot(robot.position.x - 1.8, robot.position.y - 0.55) < 0.01;
        };
        for (int tick = 0; tick < 3000 && !hasArrived(); ++tick) {
            peer.sendPose(robot);
            peer.sendScan(scanOf(world, robot));
            QTest::qWait(15);
            if (const std::vector<Pose> plan = *peer.plan(); !plan.empty()) {
                robot = stepAlong(plan, robot);
            }
            // The TurtleBot's own radius is 0.105 m.
            QVERIFY(*leastClearance(world, 0, std::array{placeOf(map, robot.position)}) *
                        map.frame->resolution >
                    0.105);
        }
        QVERIFY2(hasArrived(), qPrintable(node.output()));
        VERIFY_CONTAINS(node.output(), "heard: /map; /tf; /tf_static; /goal_pose; /scan · missing: none");
        QVERIFY(node.stop());
        QTRY_VERIFY(peer.plan()->empty());
    }

    void troubleGetsAStatusAndNoPlan() {
        HeadlessNode node({});
        auto peer = std::make_unique<Peer>();
        const auto says = [&](const char* words) { return node.output().contains(words); };
        const auto hasPlan = [&] { return peer->plan() && !peer->plan()->empty(); };
        VERIFY_SOON(says("waiting for a map") && peer->isMatched());
        peer->sendBrokenMaps();
        VERIFY_SOON(says("/map: "));
        peer->sendMap({.grid = Grid({40, 20}), .frame = WorldFrame{0.1, {}}});
        VERIFY_SOON((peer->sendGoal({{3, 1}}, "moon"), says("the frame \"moon\" is unknown")));
        peer->sendGoal({{3, 1}});
        VERIFY_SOON((peer->sendPose({{1, 1}}), hasPlan()));
        VERIFY_SOON(says("stale") && !hasPlan());
        peer.reset();
        VERIFY_SOON(says("/tf (now gone)"));
        QVERIFY(node.stop());
    }
};

WAYFRONT_TEST(LinkTest)

} // namespace wayfront::test

#include "link_test.moc"
