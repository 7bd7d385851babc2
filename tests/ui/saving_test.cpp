#include "tests/driver/driver.h"
#include "tests/support/faults.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"
#include "ui/window/file_flows.h"

#include <QCheckBox>
#include <QClipboard>
#include <QDir>
#include <QGuiApplication>
#include <QLabel>
#include <QMimeData>
#include <QProcess>
#include <QSpinBox>
#include <QStandardPaths>
#include <QTableView>
#include <QTest>

namespace wayfront::test {

class SavingTest : public QObject {
    Q_OBJECT

    static void open(Driver& user, const QString& name) {
        user.expectFileDialog(user.file(name));
        user.press(Qt::Key_O, Qt::ControlModifier);
    }

private Q_SLOTS:
    void savesAndReopensEverything() {
        Driver user;
        user.click({1, 3}, Qt::MiddleButton);
        user.clickButton("moves-8-cut");
        user.press(Qt::Key_F6);
        QVERIFY(user.window().isWindowModified());
        user.expectFileDialog(user.file("迷宫 one"));
        user.press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(!user.window().isWindowModified());
        VERIFY_CONTAINS(user.window().windowTitle(), "迷宫 one.wayfront");
        const Project saved = user.bench().document.project();
        user.draw("SG");
        open(user, "迷宫 one.wayfront");
        QVERIFY(user.bench().document.project() == saved);
        QCOMPARE(FileFlows::recentFiles(), QStringList{user.file("迷宫 one.wayfront")});
    }

    void unsavedWorkIsAskedAbout() {
        Driver user;
        user.click({1, 3}, Qt::MiddleButton);
        const Map edited = user.map();
        user.expectMessage(QDialogButtonBox::Cancel);
        user.press(Qt::Key_Q, Qt::ControlModifier);
        QVERIFY(user.window().isVisible());
        user.expectMessage(QDialogButtonBox::Save);
        user.expectFileDialog(user.file("kept.wayfront"));
        user.choose("example-first-steps");
        QVERIFY(loadFile(user.file("kept.wayfront")).project.map == edited);
    }

    void aBadFileLeavesTheMapUntouched() {
        Driver user;
        const Map before = user.map();
        putContents(user.file("bad.txt"), "0,0,0\n0,1\n0,0,0\n");
        user.expectFileDialog(user.file("bad.txt"));
        user.expectMessage(QDialogButtonBox::Ok);
        user.press(Qt::Key_O, Qt::ControlModifier);
        VERIFY_CONTAINS(user.lastMessage(), "bad.txt: line 2, column 4");
        QVERIFY(user.map() == before);
    }

    void anImportedFileIsNotOverwrittenAndALossyCopyIsNotASave() {
        Driver user;
        putContents(user.file("in.txt"), "S..\n..G\n");
        open(user, "in.txt");
        user.click({1, 0});
        user.expectFileDialog(user.file("out.map"));
        user.expectMessage(QDialogButtonBox::Yes);
        user.press(Qt::Key_S, Qt::ControlModifier);
        VERIFY_CONTAINS(user.lastMessage(), "the start and goal");
        QVERIFY(user.window().isWindowModified() && QFile::exists(user.file("out.map")));
        QCOMPARE(contentsOf(user.file("in.txt")), "S..\n..G\n");
    }

    void pastedAndDroppedMapsOpen() {
        Driver user;
        QGuiApplication::clipboard()->setText("grid = [[0, 1, 0],\n        [0, 0, 0]]");
        user.press(Qt::Key_V, Qt::ControlModifier);
        QVERIFY((user.map().grid.at({1, 0}) == kWall && user.map().goal == Point{2, 1}));
        putContents(user.file("n.wayfront"),
                    R"({"format":"wayfront","version":1,"note":"<h1>x</h1>","rows":["....."]})");
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(user.file("n.wayfront"))});
        QDragEnterEvent enter({500, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop({500, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
        user.expectMessage(QDialogButtonBox::Discard);
        QCoreApplication::sendEvent(user.window().windowHandle(), &enter);
        QCoreApplication::sendEvent(user.window().windowHandle(), &drop);
        QTRY_COMPARE(user.map().grid.width(), 5);
        QCOMPARE(user.find<QLabel>("note").textFormat(), Qt::PlainText);
    }

    void aScenarioListsItsQueries() {
        Driver user;
        putContents(user.file("a.map"), "type octile\nheight 2\nwidth 3\nmap\n...\n...\n");
        putContents(user.file("a.scen"),
                    "version 1\n0 maps/a.map 3 2 0 0 2 0 2\n0 maps/a.map 3 2 2 0 0 1 2.414\n");
        open(user, "a.scen");
        const auto& table = user.find<QTableView>("Queries");
        QCOMPARE(table.model()->index(1, 3).data(), "2.41");
        QTest::mouseClick(table.viewport(), Qt::LeftButton, {},
                          table.visualRect(table.model()->index(1, 0)).center());
        user.waitForRest();
        VERIFY_CONTAINS(user.result(), "cost 2.41");
    }

    void pathsAndPicturesAreExported() {
        Driver user;
        user.load({{Grid({3, 1}), Point{0, 0}, Point{2, 0}, {}, WorldFrame{0.5, {}}}});
        user.solveToEnd();
        VERIFY_CONTAINS(user.result(), "cost 2, length 1 m");
        user.choose("copy-path-python");
        VERIFY_CONTAINS(QGuiApplication::clipboard()->text(), "(0, 1), (0, 2)");
        user.expectFileDialog(user.file("p.yaml"));
        user.choose("export-path");
        VERIFY_CONTAINS(contentsOf(user.file("p.yaml")).c_str(), "x: 1.25");
        user.expectFileDialog(user.file("p.png"));
        user.choose("export-picture");
        QVERIFY(!QImage(user.file("p.png")).isNull());
    }

    void workSurvivesAKillAndARunningCopyIsLeftAlone() {
        Driver user;
        const QDir folder(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) +
                          "/recovery");
        QProcess other;
        other.start(QCoreApplication::applicationFilePath(), {"--paint-and-wait"});
        QVERIFY(QTest::qWaitFor([&] { return !folder.entryList({"*.wayfront"}).isEmpty(); }, 30'000));
        QVERIFY(user.bench().recovery.orphans().empty());
        other.kill();
        QVERIFY(other.waitForFinished());
        user.expectMessage(QDialogButtonBox::Open);
        user.shell().begin({});
        QVERIFY((user.map().grid.size() == Size{4, 2} && user.map().grid.at({2, 0}) == kWall &&
                 user.window().isWindowModified()));
        user.expectFileDialog(user.file("safe.wayfront"));
        user.choose("save");
        QTRY_VERIFY(folder.entryList({"*.wayfront"}).isEmpty());
    }
};

WAYFRONT_TEST(SavingTest)

} // namespace wayfront::test

#include "saving_test.moc"
