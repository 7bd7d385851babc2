#include "ui/window/main_window.h"

#include "ui/experiments/experiment_dialog.h"
#include "ui/panels/level_strip.h"
#include "ui/panels/note_banner.h"
#include "ui/panels/play_bar.h"
#include "ui/panels/rules_panel.h"
#include "ui/panels/scenario_panel.h"
#include "ui/panels/side_panel.h"
#include "ui/panels/status_bar.h"
#include "ui/teaching/marking_dialog.h"
#include "ui/teaching/presenter.h"
#include "ui/widgets/controls.h"
#include "ui/window/appearance.h"
#include "ui/window/file_flows.h"
#include "ui/window/menus.h"

#include <QApplication>
#include <QDockWidget>
#include <QDropEvent>
#include <QHBoxLayout>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QSettings>

namespace wayfront {

MainWindow::MainWindow(Workbench& bench)
    : bench_(&bench),
      files_(new FileFlows(bench.activity, bench.document, bench.director, bench.recovery, *this)),
      panes_(new PaneArea(bench.stages, bench.camera, bench.selection, bench.tools)) {
    auto* maze = new MazePanel(bench.maze, bench.director);
    auto* queries = new ScenarioPanel(bench.activity, bench.document, bench.director);
    QDockWidget* options = addOptionsDock(maze);
    QDockWidget* scenario = addDock("scenario", tr("Scenario"), queries, Qt::RightDockWidgetArea);
    addMainToolBar(*this, bench.document, bench.tools, bench.modes, addMenus(*maze, *options, *scenario));
    addCentre();
    setStatusBar(new StatusBar(bench.activity, bench.stages, bench.director, bench.selection));
    presenter_ = new Presenter(*this, *panes_, bench.director, bench.player);
    setAcceptDrops(true);

    constexpr QSize kRoomForFrame(16, 64); // Its size is not known until the window is shown.
    resize(QSize(1280, 760).boundedTo(screen()->availableSize() - kRoomForFrame));
    restoreGeometry(QSettings().value("window/geometry").toByteArray());
    restoreState(QSettings().value("window/panels").toByteArray());
    panes_->setFocus();

    const auto showScenario = [&bench, scenario] {
        const bool hasOne = bench.document.scenario() != nullptr;
        scenario->setVisible(hasOne);
        scenario->toggleViewAction()->setVisible(hasOne);
        scenario->raise();
    };
    const auto showCause = [this](const QString& cause) { showFault(this, cause); };
    connect(queries, &ScenarioPanel::scenarioChanged, this, showScenario);
    connect(&bench.document, &Document::stateChanged, this, &MainWindow::showTitle);
    connect(&bench.activity, &Activity::failed, this, showCause, Qt::QueuedConnection);
    connect(
        &bench.activity, &Activity::ranOutOfMemory, this,
        [showCause] { showCause(tr("There is not enough memory for this. The map is as it was.")); },
        Qt::QueuedConnection);
    connect(files_, &FileFlows::openedExample, this,
            [&bench] { bench.camera.adjust([](Viewpoint& viewpoint) { viewpoint.is3d = true; }); });
    connect(&bench.recovery, &Recovery::failed, this, showCause);
    showScenario();
    showTitle();
}

QDockWidget* MainWindow::addDock(const QString& name, const QString& title, QWidget* content,
                                 Qt::DockWidgetArea side) {
    auto* dock = new QDockWidget(title, this);
    dock->setObjectName(name);
    dock->setFeatures(QDockWidget::DockWidgetClosable);
    dock->setWidget(content);
    addDockWidget(side, dock);
    return dock;
}

QDockWidget* MainWindow::addOptionsDock(MazePanel* maze) {
    auto* side = new SidePanel;
    side->addSection(tr("Maze"), maze);
    const std::span<const Mode> table = bench_->modes.table();
    for (const Mode& mode : table) {
        if (&*std::ranges::find(table, mode.makePanel, &Mode::makePanel) == &mode) {
            QWidget* section = side->addSection(translated(mode.heading), mode.makePanel(bench_->kit));
            bench_->modes.follow(*section, [section, &mode](const Mode& current) {
                section->setVisible(current.makePanel == mode.makePanel);
            });
        }
    }
    side->addSection(tr("Moves"), new RulesPanel(bench_->document));
    QDockWidget* dock = addDock("options", tr("Options"), side, Qt::LeftDockWidgetArea);
    dock->toggleViewAction()->setShortcut(Qt::Key_F3);
    return dock;
}

QList<QAction*> MainWindow::addMenus(MazePanel& maze, QDockWidget& options, QDockWidget& scenario) {
    Workbench& bench = *bench_;
    auto* exports = new ExportFlows(bench.activity, bench.document, bench.stages, bench.player,
                                    bench.director, bench.selection, bench.camera, *this);
    fillFileMenu(*menuBar()->addMenu(tr("&File")), *files_, *exports, *this);
    QMenu& edit = *menuBar()->addMenu(tr("&Edit"));
    fillEditMenu(edit, bench.document, *files_, *this);
    addRobotMapEdits(edit, bench.document, *this);
    addLevelEdits(edit, bench.document, bench.camera);
    fillToolsMenu(*menuBar()->addMenu(tr("&Tools")), bench.tools, bench.document);
    QMenu& view = *menuBar()->addMenu(tr("&View"));
    fillMazeMenu(*menuBar()->addMenu(tr("&Maze")), maze);
    QMenu& search = *menuBar()->addMenu(tr("&Search"));
    fillExamplesMenu(*menuBar()->addMenu(tr("E&xamples")), *files_);

    addSolving(search, bench.director, bench.selection);
    addModeButtons(search, bench.modes);
    addExperiments(search, bench.experiments, [this, &bench] {
        return new ExperimentDialog(bench.experiments, bench.activity, bench.document, bench.director, this);
    });
    addCommand(search,
               {"mark-answers", tr("&Mark answers…"), tr("Check students' paths or orders of expansion")},
               [this, &bench] { (new MarkingDialog(bench.activity, bench.document, this))->show(); });
    search.addSeparator();
    addTransport(search, bench.director, bench.player);
    search.addSeparator();
    fillViewMenu(view, *panes_, bench.camera);
    addCommand(view,
               {"present", tr("&Present"), tr("The whole screen, and Page Down to step"), {Qt::Key_F11}},
               [this] { presenter_->present(!presenter_->isPresenting()); });
    addLevelViews(view, bench.document, bench.camera, bench.follower);
    view.addSeparator();

    QList<QAction*> toggles;
    const auto addModeDock = [&](const QString& name, const QString& title, QWidget* content) {
        QDockWidget* dock = addDock(name, title, content, Qt::RightDockWidgetArea);
        tabifyDockWidget(&scenario, dock);
        dock->hide();
        return toggles.emplace_back(dock->toggleViewAction());
    };
    for (const Mode& mode : bench.modes.table()) {
        if (mode.addCommands != nullptr) {
            mode.addCommands(bench.kit, {search, view, addModeDock});
        }
    }
    view.addSeparator();
    view.addActions(QList{options.toggleViewAction()} << toggles << scenario.toggleViewAction());
    view.addSeparator();
    addAppearanceMenus(view, [this](bool keepsLayout) {
        if (keepsLayout) {
            rememberLayout();
        }
        Q_EMIT outdated();
    });
    fillHelpMenu(*menuBar()->addMenu(tr("&Help")), *this);
    return toggles;
}

void MainWindow::addCentre() {
    QList<QAction*> transport;
    for (const char* name : {"first", "back", "play", "forward", "last"}) {
        transport << findChild<QAction*>(name);
    }
    setCentralWidget(new QWidget);
    auto* column = new QVBoxLayout(centralWidget());
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(new NoteBanner(bench_->document));
    auto* row = new QHBoxLayout;
    row->addWidget(panes_, 1);
    column->addLayout(row, 1);
    row->addWidget(new LevelStrip(bench_->stages, bench_->selection, bench_->camera, bench_->follower,
                                  *centralWidget()));
    column->addWidget(new PlayBar(bench_->player, transport));

    std::map<const Mode*, PaneSummary*> summaries;
    for (const Mode& mode : bench_->modes.table()) {
        if (mode.makeSummary != nullptr) {
            (summaries[&mode] = mode.makeSummary(bench_->kit))->setParent(panes_);
            summaries[&mode]->hide();
        }
    }
    bench_->modes.follow(*panes_, [this, summaries](const Mode& mode) mutable {
        panes_->present(mode.paneStyle, summaries[&mode]);
    });
}

void MainWindow::showTitle() {
    const QString name = bench_->document.source().name;
    setWindowTitle((name.isEmpty() ? tr("Untitled") : QString(name).replace("[*]", "[*][*]")) +
                   " [*]— Wayfront");
    setWindowModified(bench_->document.isModified());
}

void MainWindow::rememberLayout() const {
    presenter_->present(false);
    QSettings settings;
    settings.setValue("window/geometry", saveGeometry());
    settings.setValue("window/panels", saveState());
}

bool MainWindow::event(QEvent* event) {
    // Space plays, unless the user has tabbed to a button to press it.
    if (event->type() == QEvent::ShortcutOverride && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Space) {
        if (qobject_cast<QAbstractButton*>(focusWidget()) != nullptr &&
            testAttribute(Qt::WA_KeyboardFocusChange)) {
            event->accept();
            return true;
        }
    }
    return QMainWindow::event(event);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(files_->mayDiscard());
    rememberLayout();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (event->mimeData()->hasUrls() || event->mimeData()->hasText()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    // Opening may ask questions, and the program that was dragged from waits until this returns.
    const auto dropped = std::make_shared<QMimeData>();
    dropped->setUrls(event->mimeData()->urls());
    dropped->setText(event->mimeData()->text());
    QTimer::singleShot(0, this, [this, dropped] { files_->take(*dropped); });
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

} // namespace wayfront
