#include "core/dynamic/rewindable_drive.h"
#include "core/formats/text_map.h"
#include "tests/driver/driver.h"
#include "tests/support/faults.h"
#include "tests/support/files.h"
#include "tests/support/limit.h"
#include "tests/support/registry.h"
#include "ui/modes/drive/drive_film.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLineEdit>
#include <QTableWidget>
#include <QTest>

#include <future>

namespace wayfront::test {

class KeepingWorkTest : public QObject {
    Q_OBJECT

    static void saveAs(Driver& user, const QString& name, const QString& filter = {}) {
        user.expectFileDialog(user.file(name), filter);
        user.choose("save-as");
    }

    static void openScenario(Driver& user) {
        putContents(user.file("a.map"), "type octile\nheight 2\nwidth 3\nmap\n...\n...\n");
        putContents(user.file("a.scen"), "version 1\n0 a.map 3 2 0 0 2 0 2\n");
        user.expectFileDialog(user.file("a.scen"));
        user.choose("open");
    }

private Q_SLOTS:
    void aFailedSaveLeavesTheDocumentUnsaved() {
        Driver user;
        saveAs(user, "m.wayfront");
        const std::string before = contentsOf(user.file("m.wayfront"));
        user.click({1, 3}, Qt::MiddleButton);
        user.expectMessage(QDialogButtonBox::Ok);
        {
            const Limit disk(RLIMIT_FSIZE, 500);
            user.choose("save");
        }
        VERIFY_CONTAINS(user.lastMessage(), "File too large");
        QVERIFY(user.window().isWindowModified());
        QCOMPARE(contentsOf(user.file("m.wayfront")), before);
    }

    void saveAsAsksAboutTheNameThatItWillUse() {
        Driver user;
        putContents(user.file("m.wayfront"), "mine");
        user.expectFileDialog(user.file("m"));
        user.expectMessage(QDialogButtonBox::No);
        saveAs(user, "other");
        VERIFY_CONTAINS(user.lastMessage(), "m.wayfront already exists");
        QCOMPARE(contentsOf(user.file("m.wayfront")), "mine");
        QVERIFY(QFile::exists(user.file("other.wayfront")));

        saveAs(user, "a", "Matrix");
        saveAs(user, "b.wayfront", "Drawn");
        saveAs(user, "c.csv");
        QVERIFY(QFile::exists(user.file("a.csv")) && QFile::exists(user.file("b.txt")) &&
                QFile::exists(user.file("c.csv")));
    }

    void saveAsksBeforeReplacingAFileThatHasChanged() {
        Driver user;
        saveAs(user, "m.wayfront");
        user.expectFileDialog(user.file("m.wayfront"));
        user.choose("open");
        user.choose("save");
        const std::string theirs = contentsOf(user.file("m.wayfront")) + "\n";
        putContents(user.file("m.wayfront"), theirs);
        user.click({1, 3}, Qt::MiddleButton);
        user.expectMessage(QDialogButtonBox::Cancel);
        user.choose("save");
        QVERIFY(contentsOf(user.file("m.wayfront")) == theirs && user.window().isWindowModified());
        user.expectMessage(QDialogButtonBox::Yes);
        user.choose("save");
        user.choose("save");
        QVERIFY(loadFile(user.file("m.wayfront")).project.map == user.map());
    }

    void undoIsBoundedByBytes() {
        UndoStack stack;
        Project project;
        for (Tile tile = 1; tile <= kMaxCost; ++tile) {
            const Project before = project;
            project.map.grid = Grid({kMaxSide, kMaxSide}, tile);
            stack.push({"", Change(before, project)});
        }
        QCOMPARE_LE(stack.bytes(), UndoStack::kBudget);
        while (stack.canUndo()) {
            stack.undo(project);
        }
        QCOMPARE(project.map.grid.at({0, 0}), 6);
        QVERIFY(!stack.isClean());
    }

    void aLongDriveForgetsItsEarliestTicks() {
        RewindableDrive drive({{Grid({3000, 1}), Point{0, 0}, Point{2999, 0}}}, {});
        DriveFilm film({}, drive.advance(), 100'000);
        while (!film.ending()) {
            film.append(drive.advance());
            film.seek(film.length());
        }
        QVERIFY(film.firstStep() > 2500 && film.trail().size() == 3000);
        film.seek(0);
        QVERIFY(film.hasReached(0) && film.snapshot().tick.robot.x == film.firstStep());
        QCOMPARE(film.remaker()()->step(), film.firstStep());
    }

    void runningOutOfMemoryLeavesTheDocumentWhole() {
        Driver user;
        const Map before = user.map();
        const auto fail = [](Project& project) {
            project.map.grid.set({1, 3}, 5);
            throw std::bad_alloc();
        };
        user.expectMessage(QDialogButtonBox::Ok);
        QTimer::singleShot(0, &user.window(), [&] { user.bench().document.edit("quick", fail); });
        QTRY_VERIFY(user.lastMessage().contains("not enough memory"));
        user.expectMessage(QDialogButtonBox::Ok);
        user.bench().document.editInBackground("slow", fail);
        user.waitForRest();
        QVERIFY(user.map() == before && !user.window().isWindowModified());
    }

    void quickEditsWaitForSlowOnes() {
        Driver user;
        user.draw("S...\n...G");
        std::promise<void> gate;
        user.bench().document.editInBackground("held up",
                                               [opened = gate.get_future().share()](Project& project) {
                                                   opened.wait();
                                                   project.map.grid = Grid({4, 2}, 5);
                                               });
        user.setPatient(false);
        user.drag({{1, 0}, {2, 0}});
        user.choose("invert");
        user.click({0, 1}, Qt::MiddleButton);
        gate.set_value();
        user.setPatient(true);
        user.waitForRest();
        QCOMPARE(writeDrawnMap(user.map()), "S..#\n.##G\n");
        QCOMPARE(user.bench().document.history().count(), 4);
    }

    void aScenarioGoesAndComesBackWithItsMap() {
        Driver user;
        openScenario(user);
        user.choose("generate");
        QVERIFY(!user.find("Queries").isVisible());
        user.choose("undo");
        QVERIFY(user.find("Queries").isVisible());
    }

    void anotherThemeKeepsResults() {
        Driver user;
        openScenario(user);
        user.click({1, 0});
        user.press(Qt::Key_F8);
        user.type("Sizes", "11");
        const QString expanded = user.find<QTableWidget>("Results").item(0, 5)->text();
        user.choose("theme-dark");
        QCOMPARE(user.find<QTableWidget>("Results").item(0, 5)->text(), expanded);
        QCOMPARE(user.find<QLineEdit>("Sizes").text(), "11");
        QCOMPARE(user.find<QTableView>("Queries").model()->index(0, 3).data(), "2");
    }

    void escapeInADropDownOnlyClosesIt() {
        const Driver user;
        user.solveToEnd();
        auto& planner = user.find<QComboBox>("Planner");
        planner.showPopup();
        QTest::keyClick(planner.view(), Qt::Key_Escape);
        user.waitForRest();
        QVERIFY(!planner.view()->isVisible());
        VERIFY_CONTAINS(user.result(), "Path: ");
    }

    void terrainIsPaintedOnFreeCellsOnly() {
        const Driver user;
        Map map = readTextMap("S....\n.#...\n....G");
        map.grid.set({2, 1}, kUnknown);
        user.load({map});
        user.press(Qt::Key_X);
        user.press(Qt::Key_4);
        user.drag({{1, 1}, {3, 1}});
        QVERIFY(std::ranges::equal(user.map().grid.row(1),
                                   std::array<Tile, 5>{kFloor, kWall, kUnknown, 4, kFloor}));
    }

    void theRadiusBoxKeepsItsDigits() {
        const Driver user;
        user.load({{Grid({9, 9}), Point{0, 0}, Point{8, 8}, {}, WorldFrame{0.05, {}}}});
        user.clickButton("robotOptions");
        user.type("Radius", "0.1055");
        QCOMPARE(user.map().rules.radius, 2.11);
        QCOMPARE(user.find<QDoubleSpinBox>("Radius").text(), "0.1055 m");
    }
};

WAYFRONT_TEST(KeepingWorkTest)

} // namespace wayfront::test

#include "keeping_work_test.moc"
