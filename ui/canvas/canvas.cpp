#include "ui/canvas/canvas.h"

#include "ui/canvas/overlays.h"
#include "ui/render/rulers.h"
#include "ui/render/solid/solid.h"

#include <QGraphicsItem>
#include <QKeyEvent>

namespace wayfront {
namespace {

/// Paints in the viewport's pixels, so that Qt never scales anything.
class LayerItem final : public QGraphicsItem {
public:
    LayerItem(const Canvas& canvas, std::function<void(QPainter&, const View&)> paint)
        : canvas_(&canvas), paint_(std::move(paint)) {}

    [[nodiscard]] QRectF boundingRect() const override {
        return {-kMaxSide, -kMaxSide, 3 * kMaxSide, 3 * kMaxSide};
    }

    void paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/) override {
        painter->setWorldTransform({});
        painter->setFont(canvas_->font());
        paint_(*painter, canvas_->view());
    }

private:
    const Canvas* canvas_;
    std::function<void(QPainter&, const View&)> paint_;
};

} // namespace

Canvas::Canvas(const Stages& stages, Camera& camera, Selection& selection, Toolbox& tools, int pane)
    : stages_(&stages),
      camera_(&camera),
      tools_(&tools),
      input_(stages, camera, selection, tools, pane, *viewport()),
      pane_(pane) {
    setScene(new QGraphicsScene(this));
    setBackgroundBrush(stages.theme().backdrop);
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setAlignment(Qt::AlignLeft | Qt::AlignTop);
    setTransformationAnchor(NoAnchor);
    setViewportUpdateMode(FullViewportUpdate);
    setAcceptDrops(false);
    setMinimumSize(120, 90);
    setAccessibleName(tr("Map"));
    setAccessibleDescription(tr("The arrow keys move a cell cursor, and Enter uses the tool there."));
    viewport()->setAcceptDrops(false);
    viewport()->setMouseTracking(true);

    addLayer(
        [&stages, pane](QPainter& painter, const View& view) { paintStage(painter, view, stages.of(pane)); });
    addLayer([&stages, &selection, &tools, pane](QPainter& painter, const View& view) {
        paintSelection(painter, view, stages.of(pane), selection, !tools.isInUse());
    });
    addLayer([this, pane](QPainter& painter, const View& view) {
        if (const std::optional<Point> cell =
                input_.toolCell().transform([&view](Point last) { return last.onLevel(view.level); })) {
            paintPreview(painter, view, stages_->of(pane), tools_->preview(*cell), *cell);
        }
    });

    stillness_.setSingleShot(true);
    stillness_.setInterval(200);
    connect(&stillness_, &QTimer::timeout, viewport(), qOverload<>(&QWidget::update));
    connect(&stages, &Stages::changed, this, &Canvas::refresh);
    connect(&selection, &Selection::changed, this, &Canvas::refresh);
    connect(&tools, &Toolbox::changed, this, &Canvas::refresh);
    connect(&camera, &Camera::changed, this, &Canvas::followCamera);
}

void Canvas::addLayer(std::function<void(QPainter&, const View&)> paint) {
    scene()->addItem(new LayerItem(*this, std::move(paint)));
}

View Canvas::view() const {
    const QTransform toViewport = viewportTransform();
    return {viewport()->rect(),
            toViewport.map(QPointF()),
            toViewport.m11(),
            devicePixelRatio(),
            false,
            std::min(camera_->viewpoint().level, stages_->of(pane_).cells().size().levels - 1),
            true};
}

void Canvas::followCamera() {
    const View wanted = camera_->viewIn(viewport()->rect(), devicePixelRatio());
    setTransform(QTransform::fromScale(wanted.cellSize, wanted.cellSize));
    // A scene rectangle that is smaller than the viewport is pinned to its corner and never scrolls.
    setSceneRect({-QPointF(wanted.origin.toPoint()) / wanted.cellSize, QSizeF(1, 1) / wanted.cellSize});
    refresh();
    Q_EMIT viewChanged();
}

void Canvas::refresh() {
    if (camera_->viewpoint().is3d) {
        stillness_.start();
    }
    viewport()->update();
}

void Canvas::paintEvent(QPaintEvent* event) {
    if (!camera_->viewpoint().is3d) {
        QGraphicsView::paintEvent(event);
        return;
    }
    QPainter painter(viewport());
    paintSolid(painter, viewport()->rect(), devicePixelRatio(), stages_->of(pane_), camera_->viewpoint(),
               stillness_.isActive() ? Finish::Quick : Finish::Smooth, true);
}

bool Canvas::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride &&
        static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape && tools_->isInUse()) {
        event->accept();
        return true;
    }
    return QGraphicsView::event(event);
}

bool Canvas::viewportEvent(QEvent* event) {
    return input_.handlePointer(*event, view()) || QGraphicsView::viewportEvent(event);
}

void Canvas::keyPressEvent(QKeyEvent* event) {
    event->setAccepted(input_.handleKeyPress(*event, view()));
}

void Canvas::keyReleaseEvent(QKeyEvent* event) {
    input_.handleKeyRelease(*event);
}

void Canvas::resizeEvent(QResizeEvent* event) {
    QGraphicsView::resizeEvent(event);
    followCamera();
}

void Canvas::drawForeground(QPainter* painter, const QRectF& /*rect*/) {
    painter->save();
    painter->setWorldTransform({});
    painter->setFont(font());
    paintRulers(*painter, view(), stages_->map(), stages_->theme());
    painter->restore();
}

} // namespace wayfront
