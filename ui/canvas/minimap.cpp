#include "ui/canvas/minimap.h"

#include <QMouseEvent>
#include <QPainter>

namespace wayfront {

Minimap::Minimap(const Stages& stages, Camera& camera, Canvas& canvas, int pane)
    : QWidget(&canvas), stages_(&stages), camera_(&camera), canvas_(&canvas), pane_(pane) {
    setAccessibleName(tr("Minimap"));
    setToolTip(tr("The whole map. Click or drag to look elsewhere."));
    hide();
    connect(&canvas, &Canvas::viewChanged, this, &Minimap::followCanvas);
}

void Minimap::followCanvas() {
    constexpr int kSide = 140;
    constexpr int kInset = 10;
    const Size map = stages_->map().grid.size();
    const View main = canvas_->view();
    resize(QSize(map.width, map.height).scaled(kSide, kSide, Qt::KeepAspectRatio).expandedTo({12, 12}) +
           QSize(4, 4));
    move(canvas_->width() - width() - kInset, canvas_->height() - height() - kInset);
    setVisible(!camera_->viewpoint().is3d && !main.area.contains(main.rectOf(Rect::of(map))) &&
               canvas_->width() > 2 * kSide);
    update();
}

View Minimap::view() const {
    View whole = View::fitting(stages_->map().grid.size(), rect().adjusted(2, 2, -2, -2));
    whole.pixelRatio = devicePixelRatio();
    whole.level = canvas_->view().level;
    return whole;
}

void Minimap::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), mixed(stages_->theme().backdrop, stages_->theme().ink, 0.35));
    paintCells(painter, view(), stages_->of(pane_));
    painter.setPen(QPen(stages_->theme().goal, 2));
    painter.drawRect(view().rectOf(canvas_->view().visibleCells()) & QRectF(rect().adjusted(1, 1, -1, -1)));
}

void Minimap::mouseMoveEvent(QMouseEvent* event) {
    camera_->lookAt(canvas_->view(), (event->position() - view().origin) / view().cellSize);
}

} // namespace wayfront
