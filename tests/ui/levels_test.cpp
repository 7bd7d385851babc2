#include "core/formats/text_map.h"
#include "core/maze/generators.h"
#include "tests/driver/driver.h"
#include "tests/support/faults.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"
#include "ui/io/map_formats.h"
#include "ui/render/solid/projection.h"

#include <QAction>
#include <QCheckBox>
#include <QImageReader>
#include <QListView>
#include <QSlider>
#include <QTest>
#include <QToolButton>

namespace wayfront::test {

class LevelsWindowTest : public QObject {
    Q_OBJECT

    static constexpr const char* kHouse = "S..^\n.##.\n....\n\n#..^\n....\n^...\n\n...G\n....\n^..#";

    static int levelIn(const Driver& user) { return user.canvas().view().level; }

    /// What the 3D view shows at the middle of a cell's floor.
    static QColor colourIn3d(const Driver& user, Point cell) {
        QWidget& viewport = *user.canvas().viewport();
        const Projection view(user.bench().stages.of(0), user.bench().camera.viewpoint().orbit,
                              viewport.size(), 1);
        return viewport.grab().toImage().pixelColor(view.at(cell.x + 0.5, cell.y + 0.5, cell.z).toPoint());
    }

private Q_SLOTS:
    void aFlatMapShowsNoneOfItButLevels() {
        const Driver user;
        QVERIFY(user.find("Levels").isVisible());
        for (const char* name : {"levels", "moves-6", "moves-26"}) {
            QVERIFY2(!user.find(name).isVisible(), name);
        }
        for (const char* name : {"stair", "view-3d", "add-level", "delete-level", "level-up"}) {
            QVERIFY2(!user.window().findChild<QAction*>(name)->isVisible(), name);
        }
        user.type("Levels", "3");
        user.clickButton("Generate");
        QVERIFY(user.map().grid.levels() == 3 && user.find("levels").isVisible() &&
                user.find("moves-26").isVisible());
        user.clickButton("Stair");
        QCOMPARE(user.bench().tools.kind(), ToolKind::Stair);
        QVERIFY(user.find<QToolButton>("Stair").isVisible());
        user.pick("Generator", "Caves");
        user.clickButton("Generate");
        QCOMPARE(user.map().rules.moves, Moves::Six);
        user.pick("Generator", "Prim's maze");
        user.clickButton("Generate");
        QCOMPARE(user.map().rules.moves, Moves::Four);
    }

    void paintingKeepsToTheLevelInViewAndTheOneBelowShowsFaintly() {
        const Driver user;
        user.load({readTextMap(kHouse)});
        user.press(Qt::Key_PageUp);
        QCOMPARE(levelIn(user), 1);
        QVERIFY(user.colourAt({1, 1}).lightness() < user.colourAt({1, 0}).lightness() &&
                user.colourAt({1, 1}).lightness() > 200);
        user.drag({{1, 2}, {2, 2}});
        user.press(Qt::Key_U);
        user.click({1, 0});
        QCOMPARE(writeDrawnMap(user.map()), "S..^\n.##.\n....\n\n#^.^\n....\n^##.\n\n.^.G\n....\n^..#\n");
        user.press(Qt::Key_Z, Qt::ControlModifier);
        user.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(user.map() == readTextMap(kHouse));
    }

    void levelsAreAddedCopiedAndDeletedAndAllOfThatIsUndone() {
        const Driver user;
        user.load({readTextMap(kHouse)});
        user.clickButton("Copy level");
        QVERIFY(levelIn(user) == 1 && user.map().grid.level(1) == user.map().grid.level(0) &&
                user.map().goal->z == 3);
        user.clickButton("Add level");
        QVERIFY(levelIn(user) == 2 && user.map().grid.level(2) == Grid({4, 3}));
        for (int left = 4; left > 0; --left) {
            user.choose("delete-level");
            QCOMPARE(user.map().grid.levels(), left);
        }
        QVERIFY(!user.find("levels").isVisible() && user.map().goal->z == 0);
        for (int undone = 0; undone < 6; ++undone) {
            user.press(Qt::Key_Z, Qt::ControlModifier);
        }
        QVERIFY(user.map() == readTextMap(kHouse));
    }

    void theViewFollowsTheSearchButNotAnEdit() {
        const Driver user;
        user.load({readTextMap(kHouse)});
        user.press(Qt::Key_Period);
        for (const auto& [step, level] : {std::pair(5, 1), {2, 0}, {Player::kEnd, 2}}) {
            user.bench().player.seek(step);
            QCOMPARE(levelIn(user), level);
        }
        VERIFY_CONTAINS(user.result(), "15 steps");
        auto& list = user.find<QListView>("Level list");
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {},
                          list.visualRect(list.model()->index(2, 0)).center());
        user.click({0, 2});
        QVERIFY(levelIn(user) == 0 && user.map().grid.at({0, 2, 0}) == kWall);
        user.clickButton("Follow");
        user.bench().player.seek(5);
        QCOMPARE(levelIn(user), 0);
    }

    void the3dViewShowsEachLevelFromAnySideAndPaintsNothing() {
        const Driver user;
        user.load({readTextMap(kHouse)});
        user.press(Qt::Key_D);
        const Theme theme = user.bench().theme;
        for (int turn = 0; turn < 4; ++turn) {
            QCOMPARE(colourIn3d(user, {1, 1, 2}).rgb(), theme.floor.rgb());
            QCOMPARE(colourIn3d(user, {3, 2, 2}).rgb(), theme.wallTop.rgb());
            const double before = user.bench().camera.viewpoint().orbit.turn;
            user.mouse(QEvent::MouseButtonPress, {100, 100}, Qt::LeftButton);
            user.mouse(QEvent::MouseMove, {400, 100}, Qt::LeftButton);
            user.mouse(QEvent::MouseButtonRelease, {400, 100}, Qt::LeftButton);
            QCOMPARE(std::remainder(before - user.bench().camera.viewpoint().orbit.turn, 360), 90.0);
        }
        QVERIFY(user.map() == readTextMap(kHouse));
        QCOMPARE(colourIn3d(user, {1, 1, 0}).rgb(), theme.wallTop.rgb());
        user.press(Qt::Key_Period);
        QCOMPARE(colourIn3d(user, {1, 0, 0}).rgb(), theme.open.rgb());
        user.clickButton("Cut away");
        QCOMPARE(colourIn3d(user, {1, 1, 2}).rgb(), theme.backdrop.rgb());
        user.press(Qt::Key_B);
        QVERIFY(!user.bench().camera.viewpoint().is3d);
    }

    void aVolumeOpensIn3dAndIsExportedAsItIsSeen() {
        Driver user;
        Map volume{Grid({9, 9, 12}), Point{}, Point{8, 8, 8}, {Moves::TwentySix}};
        volume.grid.set({8, 0, 4}, kWall);
        user.load({volume});
        QVERIFY(user.bench().camera.viewpoint().is3d);
        const QColor wall = colourIn3d(user, {8, 0, 5});
        QVERIFY(wall != user.bench().theme.backdrop && wall.blue() > wall.red());
        user.solveToEnd();
        user.expectFileDialog(user.file("flight.gif"));
        user.choose("export-animation");
        QCOMPARE(QImageReader(user.file("flight.gif")).imageCount(), 10);
    }

    void aRobotDrivesUpTheStairs() {
        const Driver user;
        user.load({readTextMap(kHouse)});
        user.bench().player.chooseSpeed(Player::kInstant);
        user.press(Qt::Key_F7);
        user.waitForPlayingToEnd();
        VERIFY_CONTAINS(user.result(), "arrived at tick 15");
        QCOMPARE(levelIn(user), 2);
    }

    void filesAreStackedInTheOrderOfTheirNumbers() {
        Driver user;
        putContents(user.file("floor9.txt"), "S.^\n...\n");
        putContents(user.file("floor10.txt"), "G.^.\n");
        user.expectFileDialog("\"" + user.file("floor10.txt") + "\" \"" + user.file("floor9.txt") + "\"");
        user.choose("open-floors");
        QCOMPARE(writeDrawnMap(user.map()), "S.^#\n...#\n\nG.^.\n####\n");
    }

    void aFormatForOneLevelIsRefusedAndItsFileKept() {
        const Driver user;
        putContents(user.file("old.csv"), "0,1\n");
        VERIFY_CONTAINS(faultOf([&] { saveFile(user.file("old.csv"), {readTextMap(kHouse)}); }), "one level");
        QCOMPARE(contentsOf(user.file("old.csv")), "0,1\n");
        QVERIFY(lostIn(formatToWrite("a.txt"), {readTextMap(kHouse)}).empty());
        VERIFY_CONTAINS(lostIn(formatToWrite("a.3dmap"), {readTextMap(kHouse)}).str().c_str(), "stairs");
    }
};

WAYFRONT_TEST(LevelsWindowTest)

} // namespace wayfront::test

#include "levels_test.moc"
