#include "tests/driver/driver.h"
#include "tests/support/registry.h"
#include "ui/canvas/canvas.h"

#include <QComboBox>
#include <QScreen>
#include <QStatusBar>
#include <QTableWidget>
#include <QTest>

namespace wayfront::test {

class ModesTest : public QObject {
    Q_OBJECT

    static void scroll(const Driver& user, const QPointingDevice& device, Qt::KeyboardModifiers keys = {}) {
        QWheelEvent event({200, 200}, {200, 200}, {30, -20}, {60, -40}, {}, keys, Qt::NoScrollPhase, false,
                          Qt::MouseEventNotSynthesized, &device);
        QCoreApplication::sendEvent(user.canvas().viewport(), &event);
    }

private Q_SLOTS:
    void theButtonsLeadToEveryModeAndEachShowsOnlyItsOwn() {
        const Driver user;
        struct Expected {
            Qt::Key key;
            std::string_view mode;
            int panes;
            bool planner;
            bool pilot;
            bool sensor;
        };
        for (const Expected& each : {Expected{Qt::Key_F6, kCompareMode, 3, true, false, false},
                                     {Qt::Key_F7, kRaceMode, 3, false, false, true},
                                     {Qt::Key_F6, kDriveMode, 1, false, true, true},
                                     {Qt::Key_F7, kSolveMode, 1, true, false, false}}) {
            QTest::keyClick(user.canvas().viewport(), each.key);
            QCOMPARE(user.bench().document.setup().mode, each.mode);
            QCOMPARE(std::ssize(user.bench().player.films()), each.panes);
            QCOMPARE(user.find<QWidget>("Planner").isVisible(), each.planner);
            QCOMPARE(user.find<QWidget>("Pilot").isVisible(), each.pilot);
            QCOMPARE(user.find<QWidget>("Sensor").isVisible(), each.sensor);
            QCOMPARE(user.find<QWidget>("Comparison").isVisible(), each.mode == kCompareMode);
        }
    }

    void leavingTheComparisonKeepsTheFirstPanesSearch() {
        const Driver user;
        user.press(Qt::Key_F6);
        user.press(Qt::Key_End);
        const auto first = searchesOf(user.bench().kit).runIn(0);
        user.press(Qt::Key_F6);
        QVERIFY(first != nullptr && searchesOf(user.bench().kit).runIn(0) == first);
        QVERIFY(user.bench().player.isAtEnd());
    }

    void aNewModeIsOneRow() {
        const Driver user;
        Mode added = solveMode();
        added.name = "added";
        added.buttonsDown = {"added"};
        const std::vector table{solveMode(), compareMode(), added};
        ModeSwitch modes(table, user.bench().kit);
        modes.toggle(kCompareMode);
        modes.toggle("added");
        QCOMPARE(modes.current().name, "added");
        modes.toggle("added");
        QCOMPARE(modes.current().name, kSolveMode);
    }

    void theFirstWindowLeavesRoomForItsFrame() {
        const Driver user;
        const QWidget& window = user.window();
        QVERIFY(window.minimumSizeHint().width() < 1000 && window.minimumSizeHint().height() < 600);
        QVERIFY(window.height() <= 760);
    }

    void threePanesShareASquareWithTheirTable() {
        const Driver user;
        user.window().resize(1280, 704);
        user.load({{Grid({41, 25}), Point{0, 0}, Point{40, 24}}});
        user.press(Qt::Key_F6);
        user.press(Qt::Key_End);
        const auto cornerOf = [](const QWidget& widget) { return widget.mapToGlobal(QPoint()); };
        const auto& table = user.find<QTableWidget>("Comparison");
        QCOMPARE(cornerOf(user.canvas(2)).x(), cornerOf(user.canvas(0)).x());
        QCOMPARE(cornerOf(table).x(), cornerOf(user.canvas(1)).x());
        QCOMPARE(table.horizontalHeaderItem(2)->text(), "Dijkstra");
        QCOMPARE(table.item(0, 2)->text(), "64");
        QVERIFY(table.item(3, 2)->text().contains("×"));

        user.load({.map = {Grid({9, 60}), Point{0, 0}, Point{8, 59}}, .setup = {.mode = "compare"}});
        user.press(Qt::Key_End);
        QCOMPARE(cornerOf(user.canvas(2)).y(), cornerOf(user.canvas(0)).y());
        QCOMPARE(table.item(1, 1)->text(), "67");
    }

    void aTouchpadPansAndPinches() {
        using Type = QInputDevice::DeviceType;
        const auto device = [](const char* name, Type type) {
            return QPointingDevice(name, 9, type, QPointingDevice::PointerType::Generic, {}, 1, 3);
        };
        const Driver user;
        for (const auto& [name, type] :
             {std::pair("pad", Type::TouchPad), std::pair("SynPS/2 Synaptics TouchPad", Type::Mouse)}) {
            const View before = user.canvas().view();
            scroll(user, device(name, type));
            QCOMPARE(user.canvas().view().cellSize, before.cellSize);
            QCOMPARE(user.canvas().view().origin, before.origin + QPointF(30, -20));
        }
        const QPointingDevice pad = device("pad", Type::TouchPad);
        double last = user.canvas().view().cellSize;
        scroll(user, pad, Qt::ControlModifier);
        QVERIFY(user.canvas().view().cellSize < std::exchange(last, user.canvas().view().cellSize));
        scroll(user, device("mouse", Type::Mouse));
        QVERIFY(user.canvas().view().cellSize < std::exchange(last, user.canvas().view().cellSize));
        QNativeGestureEvent pinch(Qt::ZoomNativeGesture, &pad, 2, {200, 200}, {200, 200}, {200, 200}, 0.5,
                                  {});
        QCoreApplication::sendEvent(user.canvas().viewport(), &pinch);
        QCOMPARE(user.canvas().view().cellSize, last * 1.5);
    }
};

WAYFRONT_TEST(ModesTest)

} // namespace wayfront::test

#include "modes_test.moc"
