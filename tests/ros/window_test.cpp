#include "core/formats/wayfront_file.h"
#include "tests/driver/driver.h"
#include "tests/ros/headless_node.h"
#include "tests/ros/peer.h"
#include "tests/ros/sandbox.h"
#include "tests/support/faults.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QTest>
#include <QTimer>

namespace wayfront::test {

class LiveWindowTest : public QObject {
    Q_OBJECT

    static int socketCount() {
        return static_cast<int>(std::ranges::count(contentsOf("/proc/self/net/udp"), '\n')) - 1;
    }

private Q_SLOTS:
    void initTestCase() { SKIP_WITHOUT_SANDBOX(); }

    void theRobotsMapVisitsAndTheUsersOwnStaysWhole() {
        Driver user;
        user.draw("S...\n...G");
        user.click({2, 0});
        const Map own = user.map();
        user.choose("live");
        QCOMPARE(socketCount(), 0);
        user.clickButton("Connect");
        QVERIFY(socketCount() > 0);
        QTRY_VERIFY(user.result().contains("missing: /map; /tf"));

        Peer peer;
        QTimer robot;
        connect(&robot, &QTimer::timeout, [&peer] { peer.sendPose({{0.55, 1.05}}); });
        robot.start(50);
        peer.sendMap({.grid = Grid({40, 20}), .frame = WorldFrame{0.1, {}}});
        VERIFY_SOON(user.caption().contains("waiting for a goal") && peer.isMatched());
        QVERIFY(!user.bench().document.history().canUndo());

        const auto swerves = [&peer] {
            return std::ranges::any_of(peer.plan().value_or(std::vector<Pose>()), [](const Pose& pose) {
                return std::abs(pose.position.y - 1.05) > 0.3;
            });
        };
        user.drag({{35, 9}, {35, 2}});
        VERIFY_SOON(peer.plan() && !peer.plan()->empty());
        QVERIFY(std::abs(peer.plan()->back().yaw - (std::numbers::pi / 2)) < 1e-6 && !swerves());
        QVERIFY(!peer.goal());
        user.press(Qt::Key_B);
        user.drag({{20, 6}, {20, 12}});
        VERIFY_SOON(swerves());
        QCOMPARE(user.colourAt({20, 7}), user.bench().theme.openBackward);

        user.clickButton("Publish the goal");
        user.clickButton("Publish the map");
        VERIFY_SOON(peer.goal() && std::ranges::count(peer.occupancy(), 100) == 7);
        QCOMPARE(peer.occupancy()[(13 * 40) + 20], 100);

        QVERIFY(user.bench().document.isModified());
        user.expectFileDialog(user.file("own.wayfront"));
        user.choose("save");
        QVERIFY(readProject(contentsOf(user.file("own.wayfront"))).map == own);

        user.clickButton("Open as a search");
        VERIFY_CONTAINS(user.result(), "poses over");
        QCOMPARE(user.map().grid.at({20, 7}), kWall);
        user.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(user.map() == own);

        user.choose("live");
        QCOMPARE(user.map().grid.at({20, 7}), kWall);
        user.clickButton("Connect");
        QVERIFY(user.map() == own && user.bench().document.history().canUndo());
    }
};

WAYFRONT_TEST(LiveWindowTest)

} // namespace wayfront::test

#include "window_test.moc"
