#include "ui/canvas/pane_area.h"
#include "ui/window/commands.h"

#include <QActionGroup>

namespace wayfront {

void fillViewMenu(QMenu& menu, Workbench& bench, PaneArea& panes) {
    constexpr double kZoomStep = 1.5;
    addCommand(menu,
               {"zoom-in", QObject::tr("Zoom &in"), {}, {QKeySequence::ZoomIn, Qt::CTRL | Qt::Key_Equal}},
               [&panes] { panes.zoom(kZoomStep); });
    addCommand(menu, {"zoom-out", QObject::tr("Zoom &out"), {}, {QKeySequence::ZoomOut}},
               [&panes] { panes.zoom(1 / kZoomStep); });
    addCommand(menu, {"fit", QObject::tr("&Fit to window"), {}, {Qt::CTRL | Qt::Key_0}, true},
               [&bench] { bench.camera.fit(); });
    menu.addSeparator();
    QMenu* shading = menu.addMenu(QObject::tr("&Colour closed cells by"));
    auto* group = new QActionGroup(shading);
    SearchRunner& searches = bench.director.searches();
    for (const auto& each :
         {std::pair(Shading::Order, Command{"shade-order", QObject::tr("Expansion order")}),
          std::pair(Shading::G, Command{"shade-g", QObject::tr("Cost so far, g")}),
          std::pair(Shading::F, Command{"shade-f", QObject::tr("Estimated total, f")})}) {
        addOption(*shading, *group, each.second, searches.shading() == each.first,
                  [&searches, kind = each.first] { searches.setShading(kind); });
    }
}

} // namespace wayfront
