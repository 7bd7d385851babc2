#include "ui/experiments/experiment_dialog.h"
#include "ui/widgets/icons.h"
#include "ui/window/commands.h"

#include <QCursor>
#include <QToolTip>

namespace wayfront {
namespace {

/// A mode that is solved as soon as it is switched on.
void addMode(QMenu& menu, Workbench& bench, const Command& command, bool Setup::* mode) {
    QAction* action = addCommand(menu, command, [&bench, mode] {
        bench.document.editSetup([mode](Setup& setup) { setup.*mode = !(setup.*mode); });
        if (bench.document.setup().*mode) {
            bench.director.solve();
        }
    });
    action->setCheckable(true);
    const auto follow = [&bench, action, mode] { action->setChecked(bench.document.setup().*mode); };
    QObject::connect(&bench.document, &Document::setupChanged, action, follow);
    follow();
}

void addTransport(QMenu& menu, Workbench& bench) {
    Director& director = bench.director;
    Player& player = bench.player;
    QAction* play = addCommand(menu, {"play", QObject::tr("&Play or pause"), {}, {Qt::Key_Space}, true},
                               [&director] { director.togglePlaying(); });
    QObject::connect(&player, &Player::changed, play, [play, &player, wasPlaying = false]() mutable {
        if (std::exchange(wasPlaying, player.isPlaying()) != player.isPlaying()) {
            play->setIcon(iconNamed(wasPlaying ? "pause" : "play"));
        }
    });
    addCommand(menu, {"forward", QObject::tr("Step &forward"), {}, {Qt::Key_Period}, true},
               [&director] { director.stepBy(1); });
    addCommand(menu, {"back", QObject::tr("Step &back"), {}, {Qt::Key_Comma}, true},
               [&director] { director.stepBy(-1); });
    addCommand(menu, {"first", QObject::tr("Go to the beginning"), {}, {Qt::Key_Home}, true},
               [&player] { player.seek(0); });
    addCommand(menu, {"last", QObject::tr("Go to the end"), {}, {Qt::Key_End}, true},
               [&director] { director.stepBy(Player::kEnd); });
}

void addDebugging(QMenu& menu, Workbench& bench) {
    Spotlight& spotlight = bench.spotlight;
    addCommand(menu,
               {"next-key",
                QObject::tr("&Next f value"),
                QObject::tr("Go to the first step that takes a cell with another f"),
                {Qt::Key_N}},
               [&bench] {
                   if (const Run* run = bench.spotlight.run();
                       run != nullptr && bench.player.target() < run->history().lastStep()) {
                       bench.player.seek(run->history().nextKeyStep(bench.player.target()));
                   }
               });
    addCommand(menu,
               {"run-to-cell",
                QObject::tr("&Run to this cell"),
                QObject::tr("Go to the step that expands the cell under the pointer, or the selected one"),
                {Qt::Key_R}},
               [&spotlight] { spotlight.runToCell(); });
    QObject::connect(&spotlight, &Spotlight::missedCell, &menu, [] {
        QToolTip::showText(QCursor::pos(), QObject::tr("Point at a cell that this search expands"));
    });
    addCommand(menu,
               {"breakpoint",
                QObject::tr("Toggle brea&kpoint"),
                QObject::tr("Pause when the cell under the pointer, or the selected one, is expanded"),
                {Qt::Key_F9}},
               [&spotlight] { spotlight.toggleBreakpoint(); });
}

} // namespace

void fillSearchMenu(QMenu& menu, Workbench& bench, QWidget& window) {
    Director& director = bench.director;
    addCommand(menu,
               {"solve",
                QObject::tr("&Solve"),
                QObject::tr("Search from the start to the goal"),
                {Qt::Key_F5},
                true},
               [&director] { director.solve(); });
    addCommand(menu, {"clear-search", QObject::tr("C&lear search"), {}, {Qt::Key_Escape}}, [&bench] {
        bench.spotlight.select(std::nullopt);
        bench.director.clear();
    });
    addMode(menu, bench,
            {"compare",
             QObject::tr("&Compare"),
             QObject::tr("Run several planners side by side"),
             {Qt::Key_F6},
             true},
            &Setup::comparing);
    addMode(menu, bench,
            {"drive",
             QObject::tr("&Drive"),
             QObject::tr("Let a robot drive, and change the map in its way"),
             {Qt::Key_F7},
             true},
            &Setup::driving);
    const QAction* experiments =
        addCommand(menu,
                   {"experiments",
                    QObject::tr("E&xperiments…"),
                    QObject::tr("Measure planners over hundreds of maps"),
                    {Qt::Key_F8}},
                   [&bench, &window] {
                       auto* dialog = window.findChild<ExperimentDialog*>();
                       dialog = dialog != nullptr ? dialog : new ExperimentDialog(bench, &window);
                       dialog->show();
                       dialog->activateWindow();
                       bench.experiments.isOpen = true;
                   });
    if (bench.experiments.isOpen) { // In the window that this one replaces.
        QTimer::singleShot(0, experiments, &QAction::trigger);
    }
    menu.addSeparator();
    addTransport(menu, bench);
    menu.addSeparator();
    addDebugging(menu, bench);
}

} // namespace wayfront
