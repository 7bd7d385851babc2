#include "core/project/tidying.h"
#include "ui/dialogs/endpoints_dialog.h"
#include "ui/widgets/commands.h"
#include "ui/window/menus.h"

#include <QInputDialog>
#include <QMenu>

namespace wayfront {

void addRobotMapEdits(QMenu& menu, Document& document, QWidget& window) {
    menu.addSeparator();
    addCommand(
        menu, {"endpoints", QObject::tr("S&tart and goal…"), QObject::tr("Type them, in cells or in metres")},
        [&document, &window] {
            if (const auto stops = askEndpoints(&window, Project(document.project()))) {
                document.edit(QObject::tr("Start and goal"), [start = (*stops)[0],
                                                              goal = (*stops)[1]](Project& project) {
                    std::tie(project.map.start, project.trip.start) = std::tie(start.cell, start.stance);
                    std::tie(project.map.goal, project.trip.goal) = std::tie(goal.cell, goal.stance);
                });
            }
        });
    const QString aboutSpecks =
        QObject::tr("Remove lone patches of up to this many cells. A table's leg may be one.");
    addCommand(
        menu, {"despeckle", QObject::tr("Despec&kle…"), aboutSpecks}, [&document, &window, aboutSpecks] {
            bool accepted = false;
            const int cells = QInputDialog::getInt(&window, QObject::tr("Despeckle"), aboutSpecks, 2, 1,
                                                   10000, 1, &accepted);
            if (accepted) {
                document.editInBackground(QObject::tr("Despeckle"),
                                          [cells](Project& project) { despeckle(project.map, cells); });
            }
        });
    addCommand(menu,
               {"crop", QObject::tr("Crop to the kno&wn area"),
                QObject::tr("Cut off the rows and columns that are all unknown")},
               [&document] { document.editInBackground(QObject::tr("Crop"), cropToKnown); });
}

} // namespace wayfront
