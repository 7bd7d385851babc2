#include "ui/window/main_window.h"

#include "ui/canvas/pane_area.h"
#include "ui/panels/comparison_panel.h"
#include "ui/panels/inspector.h"
#include "ui/panels/note_banner.h"
#include "ui/panels/play_bar.h"
#include "ui/panels/scenario_panel.h"
#include "ui/panels/side_panel.h"
#include "ui/panels/status_bar.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/icons.h"
#include "ui/window/appearance.h"
#include "ui/window/commands.h"
#include "ui/window/file_flows.h"

#include <QApplication>
#include <QDockWidget>
#include <QDropEvent>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QSettings>

namespace wayfront {

MainWindow::MainWindow(Workbench& bench)
    : bench_(&bench), files_(new FileFlows(bench, *this)), panes_(new PaneArea(bench)) {
    auto* side = new SidePanel(bench);
    auto* queries = new ScenarioPanel(bench);
    auto* inspector = new Inspector(bench);
    QAction* options = addDock("options", tr("Options"), side, Qt::LeftDockWidgetArea)->toggleViewAction();
    QDockWidget* explanation = addDock("inspector", tr("Explain"), inspector, Qt::RightDockWidgetArea);
    QDockWidget* scenario = addDock("scenario", tr("Scenario"), queries, Qt::RightDockWidgetArea);
    tabifyDockWidget(explanation, scenario);
    explanation->hide();
    QAction* explain = explanation->toggleViewAction();
    explain->setObjectName("explain");
    explain->setIcon(iconNamed("explain"));
    explain->setShortcut(Qt::Key_F4);
    explain->setToolTip(tr("Show why each step was taken (F4)"));
    options->setShortcut(Qt::Key_F3);

    addMenus(side->maze(), {options, explain, scenario->toggleViewAction()});
    addMainToolBar(*this, bench);
    addCentre();
    setStatusBar(new StatusBar(bench));
    setAcceptDrops(true);
    resize(QSize(1280, 760).boundedTo(screen()->availableSize()));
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
    connect(&bench.recovery, &Recovery::failed, this, showCause);
    connect(inspector, &Inspector::cellChosen, panes_, &PaneArea::bringIntoView);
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

void MainWindow::addMenus(MazePanel& maze, const QList<QAction*>& panelToggles) {
    fillFileMenu(*menuBar()->addMenu(tr("&File")), *bench_, *this, *files_);
    fillEditMenu(*menuBar()->addMenu(tr("&Edit")), *bench_, *this, *files_);
    fillToolsMenu(*menuBar()->addMenu(tr("&Tools")), *bench_);
    QMenu& view = *menuBar()->addMenu(tr("&View"));
    fillViewMenu(view, *bench_, *panes_);
    view.addSeparator();
    view.addActions(panelToggles);
    view.addSeparator();
    addAppearanceMenus(view, [this](bool keepsLayout) {
        if (keepsLayout) {
            rememberLayout();
        }
        Q_EMIT outdated();
    });
    fillMazeMenu(*menuBar()->addMenu(tr("&Maze")), *bench_, maze);
    fillSearchMenu(*menuBar()->addMenu(tr("&Search")), *bench_, *this);
    fillExamplesMenu(*menuBar()->addMenu(tr("E&xamples")), *files_);
    fillHelpMenu(*menuBar()->addMenu(tr("&Help")), *this);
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
    column->addWidget(panes_, 1);
    column->addWidget(new ComparisonPanel(*bench_));
    column->addWidget(new PlayBar(bench_->player, transport));
}

void MainWindow::showTitle() {
    const QString name = bench_->document.source().name;
    setWindowTitle((name.isEmpty() ? tr("Untitled") : QString(name).replace("[*]", "[*][*]")) +
                   " [*]— Wayfront");
    setWindowModified(bench_->document.isModified());
}

void MainWindow::rememberLayout() const {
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
