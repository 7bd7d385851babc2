#include "core/formats/text_map.h"
#include "tests/driver/driver.h"
#include "tests/support/faults.h"
#include "tests/support/oracle.h"
#include "tests/support/registry.h"

#include <QLineEdit>
#include <QSpinBox>
#include <QTest>

namespace wayfront::test {

class EditingTest : public QObject {
    Q_OBJECT

    static QString drawn(const Driver& user) {
        return QString::fromStdString(writeDrawnMap(user.map())).trimmed().replace('\n', ' ');
    }
    static void drawEmpty(const Driver& user) { user.draw("S.....\n......\n......\n.....G"); }

private Q_SLOTS:
    void aFastDragLeavesNoGapsAndIsOneUndoEntry() {
        const Driver user;
        user.load({{Grid({30, 20}), Point{0, 19}, Point{29, 0}}});
        user.drag({{0, 0}, {14, 3}, {29, 19}});
        QVERIFY(!naiveShortest(user.map().grid, Moves::EightSqueeze, {0, 19}, {29, 0}));
        QCOMPARE(user.colourAt({14, 3}), user.bench().theme.wall);
        user.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(user.map().grid.cellsOf(kWall), 0);
        QCOMPARE(user.colourAt({14, 3}), user.bench().theme.floor);
        user.press(Qt::Key_Y, Qt::ControlModifier);
        user.click({14, 3}, Qt::RightButton);
        QCOMPARE(user.map().grid.at({14, 3}), kFloor);
        QCOMPARE(user.map().grid.at({0, 0}), kWall);
    }

    void endpointsMoveButNeverIntoAWall() {
        const Driver user;
        drawEmpty(user);
        user.drag({{3, 0}, {0, 0}, {0, 1}});
        user.drag({{5, 3}, {4, 1}, {3, 0}});
        user.press(Qt::Key_S);
        user.click({2, 3});
        user.click({1, 0});
        QCOMPARE(drawn(user), ".###.. #...G. ...... ..S...");
    }

    void theMiddleButtonTogglesOrPans() {
        const Driver user;
        drawEmpty(user);
        user.click({2, 2}, Qt::MiddleButton);
        const View before = user.canvas().view();
        user.drag({{2, 2}, {3, 2}}, Qt::MiddleButton);
        QCOMPARE(user.canvas().view().origin, before.origin + QPointF(before.cellSize, 0));
        QCOMPARE(user.map().grid.at({2, 2}), kWall);
        user.click({2, 2}, Qt::MiddleButton);
        QCOMPARE(user.map().grid.cellsOf(kWall), 0);
    }

    void theWheelZoomsAtThePointerAndBringsUpTheMinimap() {
        const Driver user;
        const View fitted = user.canvas().view();
        const QPointF pointer = fitted.centreOf({30, 8});
        QVERIFY(!user.find("Minimap").isVisible());
        user.wheel(pointer, 6);
        QVERIFY(user.canvas().view().cellSize > 3 * fitted.cellSize);
        QVERIFY((user.canvas().view().centreOf({30, 8}) - pointer).manhattanLength() <= 2);
        QVERIFY(user.find("Minimap").isVisible());
        QTest::mouseClick(&user.find("Minimap"), Qt::LeftButton, {}, {3, 3});
        QVERIFY(user.canvas().view().visibleCells().contains({0, 0}));
        user.press(Qt::Key_0, Qt::ControlModifier);
        QCOMPARE(user.canvas().view().origin, fitted.origin);
    }

    void linesBoxesFillsAndTerrain() {
        const Driver user;
        drawEmpty(user);
        user.press(Qt::Key_X);
        user.drag({{1, 0}, {4, 2}});
        user.press(Qt::Key_F);
        user.press(Qt::Key_7);
        user.click({2, 1});
        user.press(Qt::Key_L);
        user.drag({{0, 3}, {3, 3}});
        QCOMPARE(drawn(user), "S####. .#77#. .####. 7777.G");
        user.press(Qt::Key_E);
        user.type("Brush size", "3");
        user.click({1, 1});
        QVERIFY(user.map().grid.at({2, 1}) == kFloor && user.map().grid.at({3, 1}) == 7);
    }

    void aPreviewChangesNothingAndEscapeTakesAStrokeBack() {
        const Driver user;
        drawEmpty(user);
        user.hover({2, 1});
        QVERIFY(user.colourAt({2, 1}) != user.bench().theme.floor);
        user.mouse(QEvent::MouseButtonPress, user.canvas().view().centreOf({2, 1}), Qt::LeftButton);
        QCOMPARE(user.map().grid.cellsOf(kWall), 1);
        user.press(Qt::Key_Escape);
        QVERIFY(user.map().grid.cellsOf(kWall) == 0 && !user.bench().document.isModified());
    }

    void theKeyboardAloneCanEdit() {
        const Driver user;
        drawEmpty(user);
        for (const int key : {Qt::Key_Right, Qt::Key_Return, Qt::Key_L, Qt::Key_Down, Qt::Key_Return,
                              Qt::Key_Right, Qt::Key_Right, Qt::Key_Return, Qt::Key_G, Qt::Key_Down,
                              Qt::Key_Return, Qt::Key_B, Qt::Key_Left}) {
            user.press(key);
        }
        user.press(Qt::Key_Down, Qt::ShiftModifier);
        QCOMPARE(drawn(user), "S#.... .###.. ..#G.. ..#...");
    }

    void wholeMapEdits() {
        Driver user;
        user.draw("S#.\n.#G");
        user.press(Qt::Key_I, Qt::ControlModifier);
        QCOMPARE(drawn(user), "S.# #.G");
        user.expectSizeDialog({4, 3});
        user.press(Qt::Key_R, Qt::ControlModifier);
        QCOMPARE(drawn(user), "S.#. #.G. ....");
        user.press(Qt::Key_L, Qt::ControlModifier);
        QCOMPARE(drawn(user), "S... ..G. ....");
        user.expectSizeDialog({1, 3});
        user.expectMessage(QDialogButtonBox::Discard);
        user.press(Qt::Key_N, Qt::ControlModifier);
        QCOMPARE(drawn(user), "S . G");
    }

    void slowEditsAllLandInOrderAndTheNewestCanBeTakenBack() {
        Driver user;
        user.load({{Grid({9, 9}), Point{0, 0}, Point{8, 8}}});
        Document& document = user.bench().document;
        std::promise<void> gate;
        document.editInBackground("held up", [opened = gate.get_future().share()](Project& project) {
            opened.wait();
            project.map.grid.set({5, 5}, kWall);
        });
        user.setPatient(false);
        user.choose("invert");
        user.choose("clear-walls");
        user.choose("undo");
        const bool wasModified = user.window().isWindowModified();
        gate.set_value();
        user.setPatient(true);
        user.waitForRest();
        QVERIFY(wasModified);
        QVERIFY((user.map().grid.at({5, 5}) == kFloor && user.map().grid.at({6, 6}) == kWall));
        QCOMPARE(document.history().count(), 2);
    }

    void aSizePastTheLimitIsRefusedByName() {
        Driver user;
        const Map before = user.map();
        user.type("Columns", "8193");
        user.expectMessage(QDialogButtonBox::Ok);
        user.clickButton("Generate");
        VERIFY_CONTAINS(user.lastMessage(), "8192×8192 cells, not 8193×27");

        user.expectSizeDialog({5, 20'000});
        user.expectMessage(QDialogButtonBox::Ok);
        user.expectMessage(QDialogButtonBox::Cancel);
        user.choose("resize");
        VERIFY_CONTAINS(user.lastMessage(), "not 5×20000");
        QVERIFY(user.map() == before);
    }

    void aRadiusDrawsAMarginAndLeavesTheMap() {
        const Driver user;
        user.draw("S......\n.......\n...#...\n.......\n......G");
        const Grid before = user.map().grid;
        user.clickButton("robotOptions");
        user.type("Radius", "1");
        QCOMPARE(user.colourAt({3, 1}), user.bench().theme.margin);
        QVERIFY(user.map().grid == before);
        user.type("Radius", "2");
        user.solveToEnd();
        VERIFY_CONTAINS(user.result(), "No path");
    }

    void generatingIsAnimatedSeededAndCanBeSkipped() {
        const Driver user;
        user.type("Columns", "30");
        user.type("Rows", "12");
        QCOMPARE(user.find<QSpinBox>("Columns").value(), 31);
        user.type("Seed", "42");
        user.press(Qt::Key_G, Qt::ControlModifier);
        QVERIFY(user.map() == generate({Generator::Dfs, {31, 13}, 42}));
        QVERIFY(user.bench().player.isPlaying());
        user.press(Qt::Key_Home);
        QCOMPARE(user.colourAt({15, 7}), user.bench().theme.wall);
        user.press(Qt::Key_End);
        QCOMPARE(user.colourAt({15, 7}), user.bench().theme.floor);

        user.clickButton("Keep the seed");
        user.pick("Generator", "Random obstacles");
        user.type("Density", "40");
        user.clickButton("Generate");
        QVERIFY(
            user.map() ==
            generate({Generator::Random, {31, 13}, user.find<QLineEdit>("Seed").text().toULongLong(), 40}));
    }
};

WAYFRONT_TEST(EditingTest)

} // namespace wayfront::test

#include "editing_test.moc"
