#include "tests/driver/driver.h"
#include "tests/support/faults.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"
#include "ui/io/map_formats.h"

#include <QAbstractButton>
#include <QClipboard>
#include <QGuiApplication>
#include <QLineEdit>
#include <QPushButton>
#include <QTest>

namespace wayfront::test {

class RobotPathsTest : public QObject {
    Q_OBJECT

    static const Trip& trip(const Driver& user) { return user.bench().document.project().trip; }
    static void openRoom(const Driver& user) {
        user.load(
            {Map{Grid({30, 20}), Point{2, 10}, Point{27, 10}, {Moves::Eight}, WorldFrame{0.1, {-1, -1}}}});
    }

private Q_SLOTS:
    void aTripIsTypedDraggedSmoothedAndCopied() {
        Driver user;
        openRoom(user);
        user.expectDialog([](QDialog& dialog) {
            dialog.findChild<QLineEdit*>()->setText("-0.72m, 0.01m, 45deg");
            dialog.findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok)->click();
        });
        user.choose("endpoints");
        QVERIFY((user.map().start == Point{2, 9}));
        user.press(Qt::Key_G);
        user.drag({{25, 15}, {20, 15}});
        QVERIFY((user.map().goal == Point{25, 15}) &&
                std::abs(std::abs(*trip(user).goal.yaw) - std::numbers::pi) < 1e-9);
        user.press(Qt::Key_V);
        user.click({15, 2});
        user.click({5, 5});
        user.click({6, 6}, Qt::RightButton);
        QCOMPARE(trip(user).vias.size(), 1U);
        user.solveToEnd();
        VERIFY_CONTAINS(user.result(), "26 steps");
        VERIFY_CONTAINS(user.caption(), "leg 2");
        user.find<QAbstractButton>("Smooth the path").click();
        user.waitForRest();
        VERIFY_CONTAINS(user.result(), "poses over 3.11 m");
        user.choose("copy-path-ros");
        VERIFY_CONTAINS(QGuiApplication::clipboard()->text(), "position: {x: -0.72, y: 0.01,");
    }

    void aMapIsTidiedAndExportedAsAMask() {
        Driver user;
        openRoom(user);
        user.press(Qt::Key_K);
        user.press(Qt::Key_X, Qt::ShiftModifier);
        user.drag({{0, 0}, {29, 4}});
        user.drag({{10, 6}, {12, 8}});
        user.click({20, 12}, Qt::MiddleButton);
        user.expectDialog([](QDialog& dialog) { dialog.accept(); });
        user.choose("despeckle");
        user.choose("crop");
        QVERIFY((user.map().grid.size() == Size{30, 15}) && (user.map().start == Point{2, 5}));
        QVERIFY(user.map().grid.cellsOf(kUnknown) == 9 && user.map().grid.cellsOf(kWall) == 0);
        user.click({20, 12}, Qt::MiddleButton);
        user.expectFileDialog(user.file("mask.yaml"));
        user.choose("export-keep-out");
        const Map mask = loadFile(user.file("mask.yaml")).project.map;
        QVERIFY(mask.frame == user.map().frame && mask.grid.cellsOf(kUnknown) == 0 &&
                mask.grid.at({20, 12}) == kWall);
    }
};

WAYFRONT_TEST(RobotPathsTest)

} // namespace wayfront::test

#include "robot_paths_test.moc"
