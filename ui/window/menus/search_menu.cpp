#include "ui/widgets/icons.h"
#include "ui/window/menus.h"

#include <QPointer>

namespace wayfront {

void addSolving(QMenu& menu, Director& director, Selection& selection) {
    addCommand(menu,
               {"solve",
                QObject::tr("&Solve"),
                QObject::tr("Search from the start to the goal"),
                {Qt::Key_F5},
                true},
               [&director] { director.solve(); });
    addCommand(menu, {"clear-search", QObject::tr("C&lear search"), {}, {Qt::Key_Escape}},
               [&director, &selection] {
                   selection.select(std::nullopt);
                   director.clear();
               });
}

void addModeButtons(QMenu& menu, ModeSwitch& modes) {
    for (const Mode& mode : modes.table()) {
        if (mode.button != nullptr) {
            QAction* action = addCommand(menu, mode.button(), [&modes, &mode] { modes.toggle(mode.name); });
            action->setCheckable(true);
            modes.follow(*action, [action, &mode](const Mode& current) {
                action->setChecked(current.buttonsDown.contains(mode.name));
            });
        }
    }
}

void addExperiments(QMenu& menu, Experiments& experiments, const std::function<QWidget*()>& makeDialog) {
    const QAction* action = addCommand(menu,
                                       {"experiments",
                                        QObject::tr("E&xperiments…"),
                                        QObject::tr("Measure planners over hundreds of maps"),
                                        {Qt::Key_F8}},
                                       [&experiments, makeDialog, dialog = QPointer<QWidget>()]() mutable {
                                           dialog = dialog.isNull() ? makeDialog() : dialog.data();
                                           dialog->show();
                                           dialog->activateWindow();
                                           experiments.isOpen = true;
                                       });
    if (experiments.isOpen) { // In the window that this one replaces.
        QTimer::singleShot(0, action, &QAction::trigger);
    }
}

void addTransport(QMenu& menu, Director& director, Player& player) {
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

} // namespace wayfront
