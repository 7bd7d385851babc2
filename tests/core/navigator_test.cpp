#include "core/ros/navigator.h"
#include "tests/support/faults.h"
#include "tests/support/registry.h"

#include <QTest>

namespace wayfront::test {

class NavigatorTest : public QObject {
    Q_OBJECT

    /// A room of 6 m by 4 m, and a clock that moves when it is told to.
    struct Room {
        double now = 1.8e9;
        ros::Navigator navigator{
            {},
            [](const WorldFrame& frame) { return ros::Manner{{Moves::Eight, 0.2 / frame.resolution}}; },
            {[this] { return now; }, [this] { return now; }}};
        std::vector<std::uint8_t> cells = std::vector<std::uint8_t>(60 * 40);

        Room() {
            sendMap();
            moveTo(1, 2);
            navigator.takeGoal({0, "map"}, {{{5, 2, 0}}});
        }

        void sendMap() { navigator.takeMap({{0, "map"}, 0.1F, 60, 40, {}, cells}); }
        void moveTo(double x, double y, double age = 0) {
            now += 0.01;
            navigator.takeTransform({now - age, "map"}, "base_link", {{{x, y, 0}}}, false);
        }
        /// Three beams about straight ahead.
        void scan(float range, const char* frame = "base_link") {
            navigator.takeScan({{now, frame}, -0.01F, 0.01F, 0.1F, 8, std::array{range, range, range}});
        }
        [[nodiscard]] const std::vector<Pose>& plan() const { return navigator.situation().plan; }
        [[nodiscard]] QString state() const {
            return QString::fromStdString(navigator.situation().state.str());
        }
        [[nodiscard]] double swerve() const {
            return std::ranges::max(plan() | std::views::transform([](const Pose& pose) {
                                        return std::abs(pose.position.y - 2);
                                    }));
        }
    };

private Q_SLOTS:
    void itPublishesOnlyWhenSomethingChangesThePlan() {
        Room room;
        QVERIFY(room.navigator.update() && room.swerve() < 1e-6);
        room.moveTo(1.5, 2.1);
        room.cells[0] = 100;
        room.sendMap();
        QVERIFY(!room.navigator.update());

        room.moveTo(1.5, 2);
        room.scan(1.5);
        QVERIFY(room.navigator.update() && room.swerve() > 0.2);
        room.moveTo(1.5, 3);
        QVERIFY(room.navigator.update());
        QCOMPARE(room.plan().front().position.y, 3);

        room.moveTo(1.5, 2);
        room.navigator.takeScan({{room.now, "base_link"},
                                 -1,
                                 0.1F,
                                 0.1F,
                                 8,
                                 std::vector(21, std::numeric_limits<float>::infinity())});
        QVERIFY(room.navigator.update() && room.swerve() < 1e-6);

        for (int y = 0; y < 40; ++y) {
            room.cells[(y * 60) + 40] = 100;
        }
        room.sendMap();
        QVERIFY(room.navigator.update() && room.plan().empty());
        VERIFY_CONTAINS(room.state(), "no path");
    }

    void aStalePoseTakesThePlanBack() {
        Room room;
        QVERIFY(room.navigator.update());
        room.now += 3;
        QVERIFY(room.navigator.update() && room.plan().empty());
        VERIFY_CONTAINS(room.state(), "stale");
        room.moveTo(1, 1, 60);
        QVERIFY(!room.navigator.update());
        room.navigator.takeInitialPose({0, "map"}, {{{2, 3, 0}}});
        QVERIFY(room.navigator.update());
        QCOMPARE(room.plan().front().position.y, 3);
        room.moveTo(1, 1);
        QVERIFY(room.navigator.update());
        QCOMPARE(room.plan().front().position.y, 1);
    }

    void framesAreFollowedInThreeDimensions() {
        Room room;
        // Upside down and turned to the left, a beam at +90° points forwards.
        room.navigator.takeTransform({0, "base_link"}, "laser", {{{0.1, 0, 0.3}}, {{0, 1, 1, 0}}}, true);
        room.navigator.takeScan(
            {{room.now, "/laser"}, std::numbers::pi_v<float> / 2, 0.01F, 0.1F, 8, std::array{1.0F}});
        const WorldPoint hit = room.navigator.situation().scan.at(0);
        QVERIFY(std::hypot(hit.x - 2.1, hit.y - 2) < 0.01);
        room.navigator.takeGoal({0, "base_link"}, {{{1, 1, 0}}});
        QVERIFY((room.navigator.situation().goal->position == WorldPoint{2, 3}));
    }

    void aRobotTooNearAWallBacksOut() {
        Room room;
        std::fill_n(room.cells.begin() + (60 * 21), 20, 100);
        room.sendMap();
        QVERIFY(room.navigator.update() && !room.plan().empty());
        QVERIFY(room.plan()[1].position.y < 2);
    }

    void badMessagesAreNamed() {
        Room room;
        ros::Navigator& navigator = room.navigator;
        QVERIFY(navigator.update());
        VERIFY_CONTAINS(faultOf([&] { navigator.takeMap({{}, 0.1F, 61, 40, {}, room.cells}); }),
                        "2400 cells");
        VERIFY_CONTAINS(faultOf([&] { navigator.takeMap({{}, 0.1F, 4000000000, 40, {}, room.cells}); }),
                        "8192");
        VERIFY_CONTAINS(faultOf([&] { navigator.takeMap({{}, 0, 60, 40, {}, room.cells}); }), "resolution");
        VERIFY_CONTAINS(faultOf([&] { room.scan(1, "nowhere"); }), "\"nowhere\" is unknown");
        VERIFY_CONTAINS(faultOf([&] { room.moveTo(std::nan(""), 0); }), "malformed");
        navigator.takeTransform({0, "a"}, "b", {}, true);
        navigator.takeTransform({0, "b"}, "a", {}, true);
        QVERIFY(!navigator.update());
        VERIFY_CONTAINS(faultOf([&] { navigator.takeGoal({0, "a"}, {}); }), "unknown");
        QVERIFY(navigator.update() && room.plan().empty());
    }
};

WAYFRONT_TEST(NavigatorTest)

} // namespace wayfront::test

#include "navigator_test.moc"
