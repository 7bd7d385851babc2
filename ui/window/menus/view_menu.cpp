#include "ui/canvas/pane_area.h"
#include "ui/window/menus.h"

namespace wayfront {

void fillViewMenu(QMenu& menu, PaneArea& panes, Camera& camera) {
    constexpr double kZoomStep = 1.5;
    addCommand(menu,
               {"zoom-in", QObject::tr("Zoom &in"), {}, {QKeySequence::ZoomIn, Qt::CTRL | Qt::Key_Equal}},
               [&panes] { panes.zoom(kZoomStep); });
    addCommand(menu, {"zoom-out", QObject::tr("Zoom &out"), {}, {QKeySequence::ZoomOut}},
               [&panes] { panes.zoom(1 / kZoomStep); });
    addCommand(menu, {"fit", QObject::tr("&Fit to window"), {}, {Qt::CTRL | Qt::Key_0}, true},
               [&camera] { camera.fit(); });
}

} // namespace wayfront
