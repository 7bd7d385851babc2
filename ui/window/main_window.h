#pragma once

#include "ui/workbench.h"

#include <QMainWindow>

namespace wayfront {

class FileFlows;
class MazePanel;
class PaneArea;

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
    void addMenus(MazePanel& maze, const QList<QAction*>& panelToggles);
    void addCentre();
    void showTitle();

    Workbench* bench_;
    FileFlows* files_;
    PaneArea* panes_;
};

} // namespace wayfront
