#include "tests/driver/driver.h"

#include "core/formats/text_map.h"
#include "ui/widgets/elided_label.h"

#include <QApplication>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QListView>
#include <QMessageBox>
#include <QProgressDialog>
#include <QPushButton>
#include <QSettings>
#include <QSpinBox>
#include <QTest>

namespace wayfront::test {

void isolateApplication() {
    static const QTemporaryDir kHome;
    const QByteArray home = qEnvironmentVariable("WAYFRONT_TEST_HOME", kHome.path()).toLocal8Bit();
    for (const char* variable :
         {"WAYFRONT_TEST_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"}) {
        qputenv(variable, home);
    }
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("LANGUAGE", "en");
    qunsetenv("QT_QPA_PLATFORMTHEME");
    QApplication::setOrganizationName("Wayfront");
    QApplication::setApplicationName("Wayfront tests");
}

Driver::Driver(QSize windowSize) {
    QSettings().clear();
    shell_ = std::make_unique<Shell>();
    window().resize(windowSize);
    QObject::connect(&watcher_, &QTimer::timeout, [this] { answerDialog(); });
    watcher_.start(1);
    if (!QTest::qWaitForWindowActive(&window())) {
        throw std::runtime_error("the window never became active");
    }
}

Driver::~Driver() {
    if (!answers_.empty()) {
        QTest::qFail("an expected dialog never came", __FILE__, __LINE__);
    }
}

void Driver::answerDialog() {
    auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
    if (dialog == nullptr || (answers_.empty() && qobject_cast<QProgressDialog*>(dialog) != nullptr)) {
        return;
    }
    if (const auto* box = qobject_cast<QMessageBox*>(dialog)) {
        lastMessage_ = box->text();
    }
    if (answers_.empty()) {
        QTest::qFail(qPrintable("unexpected dialog: " + dialog->windowTitle() + " " + lastMessage_), __FILE__,
                     __LINE__);
        dialog->reject();
    } else if (qobject_cast<QProgressDialog*>(dialog) == nullptr) {
        const auto answer = std::move(answers_.front());
        answers_.pop_front();
        answer(*dialog);
    }
}

void Driver::expectDialog(std::function<void(QDialog&)> answer) {
    answers_.push_back(std::move(answer));
}

void Driver::expectMessage(QDialogButtonBox::StandardButton answer) {
    expectDialog([answer](QDialog& dialog) {
        QTest::mouseClick(dialog.findChild<QDialogButtonBox*>()->button(answer), Qt::LeftButton);
    });
}

void Driver::expectFileDialog(const QString& path, const QString& filter) {
    expectDialog([path, filter](QDialog& dialog) {
        auto& files = dynamic_cast<QFileDialog&>(dialog);
        files.setOption(QFileDialog::DontConfirmOverwrite);
        if (!filter.isEmpty()) {
            files.selectNameFilter(files.nameFilters().filter(filter).front());
        }
        dialog.findChild<QLineEdit*>("fileNameEdit")->setText(path);
        dialog.accept();
    });
}

void Driver::expectSizeDialog(Size size) {
    expectDialog([size](QDialog& dialog) {
        dialog.findChildren<QSpinBox*>().at(0)->setValue(size.width);
        dialog.findChildren<QSpinBox*>().at(1)->setValue(size.height);
        dialog.findChildren<QSpinBox*>().at(2)->setValue(size.levels);
        dialog.findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok)->click();
    });
}

Canvas& Driver::canvas(int pane) const {
    return *window().findChildren<Canvas*>().at(pane);
}

void Driver::waitForRest() const {
    const auto isQuiet = [this] {
        const Player& player = bench().player;
        return QApplication::activeModalWidget() == nullptr &&
               (!patient_ || (bench().activity.busyJobs().empty() && !bench().shown.ground().isBehind() &&
                              (player.isPlaying() || player.isAtRest())));
    };
    const QDeadlineTimer deadline(120'000);
    for (int quietRounds = 0; quietRounds < 2; quietRounds = isQuiet() ? quietRounds + 1 : 0) {
        if (deadline.hasExpired()) {
            throw std::runtime_error("the window never came to rest");
        }
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
    if (!window().isActiveWindow()) {
        window().activateWindow();
        QCoreApplication::processEvents();
    }
}

void Driver::waitForPlayingToEnd() const {
    while (bench().player.isPlaying()) {
        waitForRest();
    }
}

void Driver::load(Project project) const {
    bench().document.replace(std::move(project), {});
    waitForRest();
}

void Driver::draw(const QString& rows) const {
    load({readTextMap(rows.toStdString())});
}

void Driver::press(int key, Qt::KeyboardModifiers modifiers) const {
    canvas().setFocus();
    QTest::keyClick(&canvas(), static_cast<Qt::Key>(key), modifiers);
    waitForRest();
}

void Driver::choose(const QString& menuCommand) const {
    auto* action = window().findChild<QAction*>(menuCommand);
    if (action == nullptr) {
        throw std::runtime_error("no command named " + menuCommand.toStdString());
    }
    action->trigger();
    waitForRest();
}

void Driver::clickButton(const QString& name) const {
    auto& button = find<QAbstractButton>(name);
    QTest::mouseClick(&button, Qt::LeftButton, {}, {8, button.height() / 2});
    waitForRest();
}

void Driver::pick(const QString& combo, const QString& item) const {
    auto& box = find<QComboBox>(combo);
    for (int tries = 0; tries < 2 * box.count() && box.currentText() != item; ++tries) {
        QTest::keyClick(&box, box.findText(item) > box.currentIndex() ? Qt::Key_Down : Qt::Key_Up);
    }
    if (box.currentText() != item) {
        throw std::runtime_error("cannot pick " + item.toStdString() + " in " + combo.toStdString());
    }
    waitForRest();
}

void Driver::type(const QString& field, const QString& text) const {
    QWidget& widget = find(field);
    widget.setFocus();
    QTest::keyClick(&widget, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(&widget, text);
    QTest::keyClick(&widget, Qt::Key_Return);
    waitForRest();
}

void Driver::mouse(QEvent::Type type, QPointF position, Qt::MouseButton button, int pane) const {
    QWidget* viewport = canvas(pane).viewport();
    QMouseEvent event(type, position, viewport->mapToGlobal(position),
                      type == QEvent::MouseMove ? Qt::NoButton : button,
                      type == QEvent::MouseButtonRelease ? Qt::NoButton : button, {});
    QApplication::sendEvent(viewport, &event);
}

void Driver::wheel(QPointF position, int notches) const {
    QWheelEvent event(position, position, {}, {0, 120 * notches}, {}, {}, Qt::NoScrollPhase, false);
    QApplication::sendEvent(canvas().viewport(), &event);
    waitForRest();
}

void Driver::hover(Point cell, int pane) const {
    mouse(QEvent::MouseMove, canvas(pane).view().centreOf(cell), Qt::NoButton, pane);
    waitForRest();
}

void Driver::click(Point cell, Qt::MouseButton button, int pane) const {
    drag({cell}, button, pane);
}

void Driver::drag(const std::vector<Point>& cells, Qt::MouseButton button, int pane) const {
    const View view = canvas(pane).view();
    mouse(QEvent::MouseButtonPress, view.centreOf(cells.front()), button, pane);
    for (const Point cell : std::span(cells).subspan(1)) {
        mouse(QEvent::MouseMove, view.centreOf(cell), button, pane);
    }
    mouse(QEvent::MouseButtonRelease, view.centreOf(cells.back()), button, pane);
    QEvent leave(QEvent::Leave);
    QApplication::sendEvent(canvas(pane).viewport(), &leave);
    waitForRest();
}

void Driver::solveToEnd() const {
    press(Qt::Key_F5);
    press(Qt::Key_End);
}

QColor Driver::pixelAt(QPointF position, int pane) const {
    return canvas(pane).viewport()->grab().toImage().pixelColor(
        (position * canvas(pane).devicePixelRatio()).toPoint());
}

QColor Driver::colourAt(Point cell, int pane) const {
    const View view = canvas(pane).view();
    return pixelAt(view.centreOf(cell) + (QPointF(0.38, 0.38) * view.cellSize), pane);
}

QColor Driver::colourAtCentre(Point cell, int pane) const {
    return pixelAt(canvas(pane).view().centreOf(cell), pane);
}

QString Driver::caption(int pane) const {
    return window().findChildren<ElidedLabel*>("caption").at(pane)->text();
}

QString Driver::result() const {
    return find<ElidedLabel>("result").text();
}

} // namespace wayfront::test
