#include "core/search/spec.h"
#include "tests/driver/driver.h"
#include "tests/support/faults.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QCheckBox>
#include <QClipboard>
#include <QGuiApplication>
#include <QTableWidget>
#include <QTest>

namespace wayfront::test {

class ComparingTest : public QObject {
    Q_OBJECT

    static void compareOnOpenGround(const Driver& user) {
        user.load({{Grid({21, 15}), Point{10, 7}, Point{18, 7}}});
        user.clickButton("Compare");
        user.press(Qt::Key_End);
    }

private Q_SLOTS:
    void panesShareCameraClockAndEdits() {
        const Driver user;
        compareOnOpenGround(user);
        QCOMPARE(user.caption(0), "#1 for fewest expanded · A* · open 17 · closed 9");
        VERIFY_CONTAINS(user.caption(2), "BFS");
        QCOMPARE(user.colourAt({7, 7}, 0), user.bench().theme.floor);
        QVERIFY(user.colourAt({7, 7}, 1) != user.bench().theme.floor);
        user.click({14, 7}, Qt::LeftButton, 2);
        for (int pane = 0; pane < 3; ++pane) {
            QCOMPARE(searchesOf(user.bench().kit).path(pane).size(), 11);
        }
        user.wheel({100, 100}, 3);
        QCOMPARE(user.canvas(2).view().cellSize, user.canvas(0).view().cellSize);
        user.press(Qt::Key_Home);
        user.press(Qt::Key_Period);
        QCOMPARE(user.caption(1), "Dijkstra · open 4 · closed 1");
    }

    void eachPaneHasItsOwnOptions() {
        const Driver user;
        compareOnOpenGround(user);
        const auto firstRun = searchesOf(user.bench().kit).runs().front();
        user.clickButton("Add a pane");
        user.pick("Planner", "A*");
        user.clickButton("searchOptions");
        user.pick("Heuristic", "Hybrid");
        user.type("Weight", "1.5");
        QCOMPARE(specOf(user.bench().document.setup().panes.at(3)), "astar:hybrid:weight=1.5");
        VERIFY_CONTAINS(user.caption(3), "Hybrid");
        QCOMPARE(searchesOf(user.bench().kit).runs().front(), firstRun);
        user.choose("copy-csv");
        VERIFY_CONTAINS(QGuiApplication::clipboard()->text(), "\nastar:hybrid:weight=1.5,8,8,0,9,");
        user.choose("copy-markdown");
        VERIFY_CONTAINS(QGuiApplication::clipboard()->text(), "| Dijkstra |");
        user.clickButton("Remove this pane");
        QVERIFY(!user.canvas(3).isVisible());
    }

    void theDifferenceViewShowsWhoExpandedWhat() {
        const Driver user;
        compareOnOpenGround(user);
        user.clickButton("Difference");
        QVERIFY(!user.canvas(1).isVisible());
        VERIFY_CONTAINS(user.caption(), "by both: 9");
        QCOMPARE(user.colourAt({7, 7}), user.bench().theme.closedLate);
        user.clickButton("First difference");
        QCOMPARE(user.bench().player.step(), 3);
        user.choose("example-greedy-trap");
        QVERIFY(user.canvas(1).isVisible() && !user.find<QCheckBox>("Difference").isChecked());
    }

    void anExperimentFillsItsTableExportsAndOpensAMap() {
        Driver user;
        user.press(Qt::Key_F8);
        user.type("Sizes", "11 21");
        const auto& table = user.find<QTableWidget>("Results");
        QCOMPARE(table.rowCount(), 6);
        user.expectFileDialog(user.file("e.csv"));
        user.clickButton("Export CSV…");
        VERIFY_CONTAINS(contentsOf(user.file("e.csv")).c_str(), "\n21,bfs,100,");
        user.expectFileDialog(user.file("e.png"));
        user.clickButton("Export charts…");
        QVERIFY(QImage(user.file("e.png")).width() > 500);
        QTest::mouseClick(table.viewport(), Qt::LeftButton, {},
                          table.visualItemRect(table.item(1, 0)).center());
        user.waitForRest();
        QVERIFY((user.map().grid.size() == Size{11, 11}));
        VERIFY_CONTAINS(user.caption(), "Dijkstra");
        user.expectMessage(QDialogButtonBox::Ok);
        user.type("Sizes", "big");
        VERIFY_CONTAINS(user.lastMessage(), "\"big\" is not a size");
    }
};

WAYFRONT_TEST(ComparingTest)

} // namespace wayfront::test

#include "comparing_test.moc"
