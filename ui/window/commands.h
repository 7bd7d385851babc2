#pragma once

#include "ui/workbench.h"

#include <QAction>
#include <QMenu>

class QMainWindow;

// The menus, which are built under menus/. Toolbars find their actions by name.
namespace wayfront {

class FileFlows;
class MazePanel;
class PaneArea;

struct Command {
    QString name; ///< The action's object name.
    QString text;
    QString tip{};
    QList<QKeySequence> keys{};
    bool hasIcon = false; ///< Whose id is the name.
};

/// Its text, without a mnemonic or an ellipsis.
QString plainName(const QAction& action);

QAction* addCommand(QMenu& menu, const Command& command, const std::function<void()>& act);

/// One of a group, of which exactly one is ticked.
QAction* addOption(QMenu& menu, QActionGroup& group, const Command& command, bool ticked,
                   const std::function<void()>& act);

void fillFileMenu(QMenu& menu, Workbench& bench, QWidget& window, FileFlows& files);
void fillEditMenu(QMenu& menu, Workbench& bench, QWidget& window, FileFlows& files);
void fillToolsMenu(QMenu& menu, Workbench& bench);
void fillViewMenu(QMenu& menu, Workbench& bench, PaneArea& panes);
void fillMazeMenu(QMenu& menu, Workbench& bench, MazePanel& maze);
void fillExamplesMenu(QMenu& menu, FileFlows& files);
void fillSearchMenu(QMenu& menu, Workbench& bench, QWidget& window);
void fillHelpMenu(QMenu& menu, QMainWindow& window);

/// Once the menus are there.
void addMainToolBar(QMainWindow& window, Workbench& bench);

} // namespace wayfront
