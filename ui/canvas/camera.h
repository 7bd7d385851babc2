#pragma once

#include "ui/document/document.h"
#include "ui/render/view.h"

namespace wayfront {

/// Where all panes look. Until it is moved, it fits the whole map into each.
class Camera : public QObject {
    Q_OBJECT

public:
    explicit Camera(const Document& document);

    [[nodiscard]] View viewIn(const QRectF& area, double pixelRatio) const;

    void fit();
    // Each takes the view of the pane in which the user acts.
    void zoom(const View& view, QPointF fixed, double factor);
    void pan(const View& view, QPointF pixels);
    /// `centre` is in cells.
    void lookAt(const View& view, QPointF centre);
    /// Moves only if the cell is out of sight.
    void bringIntoView(const View& view, Point cell);

Q_SIGNALS:
    void changed();

private:
    void place(QPointF centre, double cellSize);

    Size mapSize_;
    QPointF centre_;
    std::optional<double> cellSize_;
};

} // namespace wayfront
