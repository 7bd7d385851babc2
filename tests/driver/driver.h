#pragma once

#include "ui/canvas/canvas.h"
#include "ui/window/shell.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QEvent>
#include <QTemporaryDir>

#include <deque>

namespace wayfront::test {

/// Call before making the QApplication: no display, and none of the user's settings or files.
void isolateApplication();

/// Starts the program with fresh settings and uses it as a person would, through input events.
class Driver {
public:
    explicit Driver(QSize windowSize = {1280, 720});
    ~Driver();

    [[nodiscard]] Shell& shell() const { return *shell_; }
    [[nodiscard]] Workbench& bench() const { return shell_->bench(); }
    [[nodiscard]] MainWindow& window() const { return shell_->window(); }
    [[nodiscard]] const Map& map() const { return bench().document.map(); }
    [[nodiscard]] Canvas& canvas(int pane = 0) const;
    [[nodiscard]] QString file(const QString& name) const { return folder_.filePath(name); }

    /// By its accessible name or its object name. Throws if there is none.
    template <class Widget = QWidget>
    [[nodiscard]] Widget& find(const QString& name) const {
        for (Widget* widget : window().findChildren<Widget*>()) {
            if (widget->accessibleName() == name || widget->objectName() == name) {
                return *widget;
            }
        }
        throw std::runtime_error("no widget named " + name.toStdString());
    }

    /// Opens a drawn map as if it had been pasted into a new document.
    void draw(const QString& rows) const;
    void load(Project project) const;

    // Each of these then waits for the work that it starts, but not for playing to end.
    void press(int key, Qt::KeyboardModifiers modifiers = {}) const;
    void choose(const QString& menuCommand) const;
    void clickButton(const QString& name) const;
    void pick(const QString& combo, const QString& item) const;
    void type(const QString& field, const QString& text) const;
    void hover(Point cell, int pane = 0) const;
    void click(Point cell, Qt::MouseButton button = Qt::LeftButton, int pane = 0) const;
    /// One mouse move for each point after the first, however far apart they are.
    void drag(const std::vector<Point>& cells, Qt::MouseButton button = Qt::LeftButton, int pane = 0) const;
    void mouse(QEvent::Type type, QPointF position, Qt::MouseButton button, int pane = 0) const;
    void wheel(QPointF position, int notches) const;
    void solveToEnd() const;
    void waitForRest() const;
    void waitForPlayingToEnd() const;
    /// For tests that act in the middle of the work.
    void setPatient(bool patient) { patient_ = patient; }

    // These queue an answer to the next modal dialog.
    void expectDialog(std::function<void(QDialog&)> answer);
    void expectMessage(QDialogButtonBox::StandardButton answer);
    void expectFileDialog(const QString& path, const QString& filter = {});
    void expectSizeDialog(Size size);
    [[nodiscard]] const QString& lastMessage() const { return lastMessage_; }

    /// What is drawn in a cell, clear of its centre and its edges.
    [[nodiscard]] QColor colourAt(Point cell, int pane = 0) const;
    [[nodiscard]] QColor colourAtCentre(Point cell, int pane = 0) const;
    [[nodiscard]] QString caption(int pane = 0) const;
    [[nodiscard]] QString result() const;

private:
    void answerDialog();
    [[nodiscard]] QColor pixelAt(QPointF position, int pane) const;

    QTemporaryDir folder_;
    std::unique_ptr<Shell> shell_;
    std::deque<std::function<void(QDialog&)>> answers_;
    QString lastMessage_;
    QTimer watcher_;
    bool patient_ = true;
};

} // namespace wayfront::test
