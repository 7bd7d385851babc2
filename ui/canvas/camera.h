#pragma once

#include "ui/document/document.h"
#include "ui/render/view.h"
#include "ui/render/viewpoint.h"

namespace wayfront {

/// Where all panes look. Until it is moved, it fits the whole map into each.
class Camera : public QObject {
    Q_OBJECT

public:
    explicit Camera(const Document& document);

    [[nodiscard]] View viewIn(const QRectF& area, double pixelRatio) const;

    [[nodiscard]] const Viewpoint& viewpoint() const { return viewpoint_; }
    /// The result is brought within what the map allows; a flat map has no 3D view.
    void adjust(const std::function<void(Viewpoint&)>& change);
    void showLevel(int level);
    /// By degrees.
    void orbit(double turn, double tilt);

    void fit();
    // Each takes the view of the pane in which the user acts.
    void zoom(const View& view, QPointF fixed, double factor);
    void pan(const View& view, QPointF pixels);
    /// `centre` is in cells.
    void lookAt(const View& view, QPointF centre);
    /// Goes to its level, and moves only if the cell is out of sight.
    void bringIntoView(const View& view, Point cell);

Q_SIGNALS:
    void changed();

private:
    void place(QPointF centre, double cellSize);

    Size mapSize_;
    Viewpoint viewpoint_;
    QPointF centre_;
    std::optional<double> cellSize_;
};

} // namespace wayfront
