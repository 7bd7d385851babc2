#include "tests/driver/driver.h"
#include "tests/support/faults.h"
#include "tests/support/registry.h"
#include "ui/modes/drive/drive_film.h"

#include <QImageReader>
#include <QTest>

namespace wayfront::test {

class DrivingTest : public QObject {
    Q_OBJECT

    static const DriveFilm& film(const Driver& user, int pane = 0) {
        return dynamic_cast<const DriveFilm&>(*user.bench().player.films().at(pane));
    }

    static void driveTo(const Driver& user, int tick) {
        user.load({.map = {Grid({24, 15}), Point{1, 7}, Point{22, 7}}, .setup = {.mode = "drive"}});
        for (int i = 0; i < tick; ++i) {
            user.press(Qt::Key_Period);
        }
    }

private Q_SLOTS:
    void theRobotGoesRoundAWallDroppedJustAhead() {
        const Driver user;
        driveTo(user, 3);
        QVERIFY((film(user).snapshot().tick.robot == Point{4, 7}));
        user.click({5, 7}, Qt::MiddleButton);
        VERIFY_CONTAINS(user.caption(), "replans 1");
        QCOMPARE(user.colourAtCentre({2, 7}), user.bench().theme.open);
        user.press(Qt::Key_End);
        VERIFY_CONTAINS(user.result(), "arrived at tick 23");
        QCOMPARE(std::ranges::count(film(user).trail(), Point{5, 7}), 0);
        user.press(Qt::Key_F7);
        QCOMPARE(user.map().grid.at({5, 7}), kWall);
        user.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(user.map().grid.at({5, 7}), kFloor);
    }

    void anEditAfterRewindingContinuesFromThatTick() {
        const Driver user;
        driveTo(user, 6);
        user.press(Qt::Key_Comma);
        user.press(Qt::Key_Comma);
        user.drag({{22, 7}, {5, 0}});
        QCOMPARE(user.bench().player.length(), 4);
        user.press(Qt::Key_End);
        VERIFY_CONTAINS(user.result(), "arrived at tick 11");
        user.press(Qt::Key_Home);
        QVERIFY((film(user).snapshot().goal == Point{22, 7}));
    }

    void walledInItWaitsAndThenGoesOn() {
        const Driver user;
        driveTo(user, 1);
        user.drag({{4, 0}, {4, 14}});
        user.press(Qt::Key_Space);
        VERIFY_CONTAINS(user.result(), "no path: waiting");
        user.click({4, 7}, Qt::MiddleButton);
        QTRY_VERIFY(film(user).snapshot().tick.robot.x > 4);
    }

    void movingObstaclesFogAndARace() {
        Driver user;
        driveTo(user, 1);
        user.press(Qt::Key_P);
        user.drag({{10, 2}, {10, 12}});
        user.press(Qt::Key_W);
        user.click({15, 6});
        QCOMPARE(film(user).snapshot().tick.movers.size(), 2U);
        user.type("Sensor", "3");
        QCOMPARE(user.colourAt({1, 5}), user.bench().theme.floor);
        QVERIFY(user.colourAt({1, 1}) != user.bench().theme.floor);
        user.press(Qt::Key_F6);
        user.press(Qt::Key_End);
        for (int pane = 0; pane < 3; ++pane) {
            VERIFY_CONTAINS(user.caption(pane), "arrived");
        }
        user.expectFileDialog(user.file("race.gif"));
        user.choose("export-animation");
        QCOMPARE(QImageReader(user.file("race.gif")).imageCount(), user.bench().player.length() + 1);
    }
};

WAYFRONT_TEST(DrivingTest)

} // namespace wayfront::test

#include "driving_test.moc"
