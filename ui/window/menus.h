#pragma once

#include "ui/canvas/level_follower.h"
#include "ui/canvas/pane_area.h"
#include "ui/experiments/experiments.h"
#include "ui/modes/mode_switch.h"
#include "ui/panels/maze_panel.h"
#include "ui/window/export_flows.h"
#include "ui/window/file_flows.h"

#include <QMainWindow>

namespace wayfront {

// The menus are built under menus/. The tool bar finds their actions by name.

void fillFileMenu(QMenu& menu, FileFlows& files, ExportFlows& exports, QWidget& window);
void fillEditMenu(QMenu& menu, Document& document, FileFlows& files, QWidget& window);
void fillToolsMenu(QMenu& menu, Toolbox& tools, const Document& document);
void fillViewMenu(QMenu& menu, PaneArea& panes, Camera& camera);
void fillMazeMenu(QMenu& menu, MazePanel& maze);
void fillExamplesMenu(QMenu& menu, FileFlows& files);
void fillHelpMenu(QMenu& menu, QMainWindow& window);

/// What the Edit menu has for the map of a real robot.
void addRobotMapEdits(QMenu& menu, Document& document, QWidget& window);

// What the Edit and View menus have only on a map with levels.
void addLevelEdits(QMenu& menu, Document& document, Camera& camera);
void addLevelViews(QMenu& menu, const Document& document, Camera& camera, LevelFollower& follower);
void showOnlyWithLevels(QAction& action, const Document& document);

// The parts of the Search menu.
void addSolving(QMenu& menu, Director& director, Selection& selection);
void addModeButtons(QMenu& menu, ModeSwitch& modes);
void addExperiments(QMenu& menu, Experiments& experiments, const std::function<QWidget*()>& makeDialog);
void addTransport(QMenu& menu, Director& director, Player& player);

/// Once the menus are there. It ends with the `toggles` that have an icon.
void addMainToolBar(QMainWindow& window, const Document& document, Toolbox& tools, const ModeSwitch& modes,
                    const QList<QAction*>& toggles);

} // namespace wayfront
