#pragma once

#include "ui/window/workbench.h"

#include <QMainWindow>

namespace wayfront {

class FileFlows;
class Presenter;

/// Wires the panes, panels and menus to a workbench, which must outlive it.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(Workbench& bench);

    [[nodiscard]] FileFlows& files() const { return *files_; }
    void rememberLayout() const;

Q_SIGNALS:
    /// The settings now ask for another theme, language or layout.
    void outdated();

protected:
    bool event(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QDockWidget* addDock(const QString& name, const QString& title, QWidget* content,
                         Qt::DockWidgetArea side);

    QDockWidget* addOptionsDock(MazePanel* maze);
    /// Returns the toggles of the docks that the modes add.
    QList<QAction*> addMenus(MazePanel& maze, QDockWidget& options, QDockWidget& scenario);
    void addCentre();
    void showTitle();

    Workbench* bench_;
    FileFlows* files_;
    PaneArea* panes_;
    Presenter* presenter_ = nullptr;
};

} // namespace wayfront
