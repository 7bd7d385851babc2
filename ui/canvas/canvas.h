#pragma once

#include "ui/canvas/canvas_input.h"

#include <QGraphicsView>
#include <QTimer>

namespace wayfront {

/// One pane's view of the map. Scene coordinates are cells. It has an item for each layer, never
/// for each cell.
class Canvas : public QGraphicsView {
    Q_OBJECT

public:
    Canvas(const Stages& stages, Camera& camera, Selection& selection, Toolbox& tools, int pane);

    /// Where the map lies in the viewport.
    [[nodiscard]] View view() const;

Q_SIGNALS:
    void viewChanged();

protected:
    bool event(QEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void drawForeground(QPainter* painter, const QRectF& rect) override;

private:
    void addLayer(std::function<void(QPainter&, const View&)> paint);
    void followCamera();
    void refresh();

    const Stages* stages_;
    const Camera* camera_;
    const Toolbox* tools_;
    CanvasInput input_;
    int pane_;
    QTimer stillness_; ///< Runs until the 3D view has been still for long enough to draw it finely.
};

} // namespace wayfront
