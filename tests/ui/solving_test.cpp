#include "tests/driver/driver.h"
#include "tests/support/faults.h"
#include "tests/support/registry.h"
#include "ui/window/examples.h"

#include <QComboBox>
#include <QLabel>
#include <QListWidget>
#include <QRegularExpression>
#include <QSlider>
#include <QTableWidget>
#include <QTest>

namespace wayfront::test {

class SolvingTest : public QObject {
    Q_OBJECT

    /// Small enough on screen that cells show no numbers.
    static void loadWall(const Driver& user) {
        Map map{Grid({30, 24}), Point{2, 10}, Point{20, 10}};
        for (int y = 5; y < 24; ++y) {
            map.grid.set({12, y}, kWall);
        }
        user.load({map});
    }

private Q_SLOTS:
    void playsStepsAndEndsWithThePath() {
        const Driver user;
        const Theme& theme = user.bench().theme;
        loadWall(user);
        user.press(Qt::Key_F5);
        QTRY_VERIFY(user.bench().player.step() > 0);
        user.press(Qt::Key_Space);
        QVERIFY(!user.bench().player.isPlaying());
        user.press(Qt::Key_Home);
        user.press(Qt::Key_Period);
        QCOMPARE(user.caption(), "A* · open 4 · closed 1");
        QCOMPARE(user.colourAt({3, 10}), theme.open);
        user.press(Qt::Key_Comma);
        QCOMPARE(user.colourAt({3, 10}), theme.floor);
        user.press(Qt::Key_End);
        QCOMPARE(user.colourAtCentre({12, 4}), theme.path);
        VERIFY_CONTAINS(user.result(), "30 steps, cost 30");
        VERIFY_CONTAINS(user.result(), "— shortest");
        user.press(Qt::Key_Escape);
        QCOMPARE(user.colourAtCentre({12, 4}), theme.floor);
    }

    void theTimelineAndSpeedSlidersWork() {
        const Driver user;
        const Player& player = user.bench().player;
        user.solveToEnd();
        QTest::mouseClick(&user.find("Timeline"), Qt::LeftButton);
        QVERIFY(std::abs((2 * player.step()) - player.length()) < 10);
        auto& speed = user.find<QSlider>("Speed");
        QTest::mouseClick(&speed, Qt::LeftButton, {}, {1, speed.height() / 2});
        QCOMPARE(player.speed(), 1.0);
        QTest::mouseClick(&speed, Qt::LeftButton, {}, {speed.width() - 1, speed.height() / 2});
        user.press(Qt::Key_Space);
        QTRY_VERIFY(player.isAtEnd() && !player.isPlaying());
    }

    void editsResolveAndHoldThePlace() {
        const Driver user;
        loadWall(user);
        user.solveToEnd();
        user.click({12, 10}, Qt::RightButton);
        VERIFY_CONTAINS(user.result(), "18 steps");
        QVERIFY(user.bench().player.isAtEnd());
        user.press(Qt::Key_Comma);
        user.clickButton("moves-8");
        user.drag({{20, 10}, {25, 20}});
        QCOMPARE(user.bench().player.step(), 18);
        user.press(Qt::Key_Space);
        user.click({12, 10}, Qt::MiddleButton);
        QVERIFY(user.bench().player.isPlaying());
    }

    void noPathShowsWhatIsReachable() {
        const Driver user;
        loadWall(user);
        user.drag({{12, 0}, {12, 5}});
        user.pick("Planner", "JPS");
        user.solveToEnd();
        VERIFY_CONTAINS(user.result(), "No path");
        QCOMPARE(user.colourAt({5, 20}), user.bench().theme.reachable);
        QCOMPARE(user.colourAt({25, 20}), user.bench().theme.floor);
    }

    void whatAPlannerCannotHonourIsNeverRun() {
        const Driver user;
        loadWall(user);
        user.pick("Planner", "JPS");
        user.solveToEnd();
        user.press(Qt::Key_5);
        user.click({5, 5});
        VERIFY_CONTAINS(user.caption(), "Cannot run: JPS needs every free cell to cost 1");
        const QModelIndex item =
            user.find<QComboBox>("Planner").model()->index(static_cast<int>(Algorithm::JpsPlus), 0);
        QVERIFY(!item.flags().testFlag(Qt::ItemIsEnabled));
        VERIFY_CONTAINS(item.data(Qt::ToolTipRole).toString(), "terrain");
    }

    void theInspectorExplainsAndLinksToTheCanvas() {
        const Driver user;
        loadWall(user);
        user.press(Qt::Key_F4);
        user.press(Qt::Key_Period);
        QTRY_VERIFY(
            user.find<QLabel>("explanation").text().startsWith("Took 2,10: its f = g + h = 0 + 18 = 18"));
        QCOMPARE(user.window().findChildren<QLabel*>("code").at(5)->backgroundRole(), QPalette::Highlight);
        auto& open = user.find<QTableWidget>("Open list");
        QCOMPARE(open.item(0, 0)->text(), "3,10");
        QTest::mouseClick(open.viewport(), Qt::LeftButton, {}, open.visualItemRect(open.item(0, 0)).center());
        QVERIFY((user.bench().selection.selected() == Point{3, 10}));
        user.hover({1, 10});
        QCOMPARE(open.selectedItems().front()->text(), "1,10");
        auto& history = user.find<QListWidget>("Cell history");
        QCOMPARE(history.item(1)->text(), "Step 2: expanded");
        QTest::mouseClick(history.viewport(), Qt::LeftButton, {},
                          history.visualItemRect(history.item(1)).center());
        QCOMPARE(user.bench().player.step(), 2);
    }

    void breakpointsRunToCellAndNextF() {
        const Driver user;
        const Player& player = user.bench().player;
        loadWall(user);
        user.hover({5, 10});
        user.press(Qt::Key_F9);
        user.press(Qt::Key_F5);
        QTRY_VERIFY(!player.isPlaying());
        QCOMPARE(player.step(), 4);
        user.hover({9, 10});
        user.press(Qt::Key_R);
        QCOMPARE(player.step(), 8);
        QCOMPARE(user.colourAtCentre({7, 10}), user.bench().theme.ink); // The best path so far.
        user.press(Qt::Key_N);
        QCOMPARE(player.step(), 11);
    }

    void closedCellsCanBeShadedByF() {
        const Driver user;
        loadWall(user);
        user.solveToEnd();
        QVERIFY(user.colourAt({11, 8}) != user.colourAt({5, 8}));
        user.choose("shade-f");
        QCOMPARE(user.colourAt({11, 8}), user.colourAt({5, 8}));
    }

    void everyExampleOpensWithItsNoteAndRuns() {
        const Driver user;
        for (const Example& example : exampleTable()) {
            user.choose(QString("example-") + example.name);
            QVERIFY(user.find<QLabel>("note").isVisible());
            user.press(Qt::Key_End);
            QVERIFY2(user.result().startsWith("Path: ") ||
                         user.result().contains(QRegularExpression("arrived|optimal|deliveries")),
                     example.name);
        }
        user.choose("example-first-steps");
        VERIFY_CONTAINS(user.result(), "20 steps");
    }

    void aHugeMapSolvesPlaysAndCanBeCancelledOrClosed() {
        Driver user;
        user.load({{Grid({4096, 4096}), Point{0, 0}, Point{4095, 4095}}});
        user.pick("Planner", "BFS");
        user.setPatient(false);
        user.press(Qt::Key_F5);
        QVERIFY(!user.bench().activity.busyJobs().empty());
        user.clickButton("Cancel");
        QVERIFY(user.bench().activity.busyJobs().empty() && !searchesOf(user.bench().kit).isActive());
        user.setPatient(true);
        user.solveToEnd();
        QCOMPARE(user.caption(), "BFS · open 0 · closed 16777216");
        user.setPatient(false);
        user.press(Qt::Key_F5);
    }
};

WAYFRONT_TEST(SolvingTest)

} // namespace wayfront::test

#include "solving_test.moc"
