#include "tests/driver/driver.h"
#include "tests/support/faults.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"
#include "ui/widgets/elided_label.h"

#include <QCheckBox>
#include <QDir>
#include <QImage>
#include <QLabel>
#include <QMenuBar>
#include <QPlainTextEdit>
#include <QTableWidget>
#include <QTest>

namespace wayfront::test {

class TeachingTest : public QObject {
    Q_OBJECT

    static void openExercise(const Driver& user) { user.draw("S..\n.#G\n..."); }

private Q_SLOTS:
    void aHomeworkIsSetSolvedAndMarked() {
        Driver user;
        openExercise(user);
        user.pick("Ties", "Oldest first");
        user.expectDialog([](QDialog& dialog) { dialog.accept(); });
        user.expectFileDialog(user.file("sheet.pdf"));
        user.choose("export-worksheets");
        QVERIFY(contentsOf(user.file("sheet.pdf")).starts_with("%PDF") &&
                contentsOf(user.file("sheet-answers.pdf")).starts_with("%PDF"));
        user.expectDialog([](QDialog& dialog) { dialog.accept(); });
        user.expectFileDialog(user.file("trace.csv"));
        user.choose("export-trace");

        user.choose("mark-answers");
        const auto& table = user.find<QTableWidget>("Marks");
        user.find<QPlainTextEdit>("Typed answer").setPlainText("DDRRU");
        user.clickButton("Mark this");
        QCOMPARE(table.item(0, 1)->text(), "not shortest");
        user.pick("Answer", "The order of expansion of A* · Oldest first");
        user.expectFileDialog(user.file("trace.csv"));
        user.clickButton("Mark files…");
        QCOMPARE(table.item(0, 3)->text(), "all 5 expansions are right");
    }

    void aQuizKeepsScore() {
        const Driver user;
        openExercise(user);
        user.choose("quiz");
        user.click({0, 0});
        user.click({0, 1});
        VERIFY_CONTAINS(user.caption(), "Any cell that ties");
        user.click({0, 2});
        VERIFY_CONTAINS(user.caption(), "No: 0,2 has f = 5, but 1,0 has 3");
        user.click({2, 0});
        user.click({2, 1});
        VERIFY_CONTAINS(user.result(), "over: 4 right of 5");
        QVERIFY(!user.bench().document.history().canUndo());
    }

    void aFormulaShowsWhereItOverestimates() {
        const Driver user;
        openExercise(user);
        user.pick("Heuristic", "Formula");
        user.type("h =", "3*dx+");
        VERIFY_CONTAINS(user.find<QLabel>("guarantee").text(), "nor a formula");
        user.type("h =", "3*dx");
        user.solveToEnd();
        VERIFY_CONTAINS(user.result(), "overestimates in 5 cells");
    }

    void presentingHidesTheResultUntilTheEnd() {
        const Driver user;
        openExercise(user);
        user.press(Qt::Key_F11);
        const auto& line = user.find<ElidedLabel>("presented-result");
        QVERIFY(!user.window().menuBar()->isVisible() && !user.find("result").isVisible() &&
                !user.find("Timeline").isVisible());
        for (const auto key : {Qt::Key_PageDown, Qt::Key_PageDown, Qt::Key_PageDown, Qt::Key_PageUp}) {
            user.press(key);
        }
        VERIFY_CONTAINS(line.text(), "Step 2");
        user.press(Qt::Key_End);
        VERIFY_CONTAINS(line.text(), "cost 3");
        user.press(Qt::Key_F11);
        QVERIFY(user.window().menuBar()->isVisible() && user.find("Timeline").isVisible());
    }

    void slidesComeAFileForEachStep() {
        Driver user;
        openExercise(user);
        user.solveToEnd();
        user.expectDialog([](QDialog& dialog) {
            dialog.findChildren<QCheckBox*>().back()->click();
            dialog.accept();
        });
        user.expectFileDialog(user.file("slide.png"));
        user.choose("export-slides");
        QCOMPARE(QDir(user.file("")).entryList({"slide-*.png"}).size(), user.bench().player.length() + 1);
        QCOMPARE(QImage(user.file("slide-0.png")).width(), 1280);
    }

    void compareNeverGainsATwinAndDrivesAreExplained() {
        const Driver user;
        openExercise(user);
        user.pick("Planner", "Dijkstra");
        QVERIFY(user.bench().document.setup().panes[1].algorithm == Algorithm::AStar);
        for (const auto key : {Qt::Key_F4, Qt::Key_F7, Qt::Key_F6, Qt::Key_Home}) {
            user.press(key);
        }
        QTRY_VERIFY(user.find<QLabel>("explanation").text().contains("Its first plan expands"));
        QCOMPARE(user.find<QTableWidget>("Pilots").rowCount(), 3);
    }
};

WAYFRONT_TEST(TeachingTest)

} // namespace wayfront::test

#include "teaching_test.moc"
