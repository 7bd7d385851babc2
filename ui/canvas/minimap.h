#pragma once

#include "ui/canvas/canvas.h"

namespace wayfront {

/// The whole map in a corner of a canvas, while that shows only part of it. A click looks there.
class Minimap : public QWidget {
    Q_OBJECT

public:
    Minimap(const Stages& stages, Camera& camera, Canvas& canvas, int pane);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    void followCanvas();
    [[nodiscard]] View view() const;

    const Stages* stages_;
    Camera* camera_;
    Canvas* canvas_;
    int pane_;
};

} // namespace wayfront
