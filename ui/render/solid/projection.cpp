#include "ui/render/solid/projection.h"

#include <QPolygonF>
#include <QTransform>

namespace wayfront {

double apartOf(const Orbit& orbit, const Map& map) {
    constexpr int kFewLevels = 10;
    return orbit.apart.value_or(isVolume(map.rules.moves) && map.grid.levels() > kFewLevels ? 0 : 1);
}

Projection::Projection(const Stage& stage, const Orbit& orbit)
    : size_(stage.cells().size()),
      isBlock_(size_.hasLevels() && isVolume(stage.project.map.rules.moves) &&
               apartOf(orbit, stage.project.map) == 0),
      bounds_(Rect::of(size_)) {
    const Map& map = stage.project.map;
    if (Rect used = stage.ground.wallBounds();
        isBlock_ && !used.empty()) { // Benchmark volumes have wide, empty margins.
        for (const std::optional<Point>& end : {map.start, map.goal}) {
            used = end ? used.united(Rect::spanning(*end, *end)) : used;
        }
        bounds_ = used.grown(2, 2).clippedTo(bounds_);
    }
    const Orbit usual;
    const double depth = std::min(size_.height / std::cos(qDegreesToRadians(usual.turn)),
                                  size_.width / std::abs(std::sin(qDegreesToRadians(usual.turn))));
    spacing_ = 1 + (apartOf(orbit, map) * (0.5 + (depth * std::tan(qDegreesToRadians(usual.tilt)))));
}

Projection::Projection(const Stage& stage, const Orbit& orbit, QSizeF pixels, double pixelRatio)
    : Projection(stage, orbit) {
    constexpr double kLargestFitted = 72;
    pixels_ = pixels;
    aim({}, 1);
    const QSizeF room = (pixels - (QSizeF(56, 28) * pixelRatio)).expandedTo({8, 8});
    aim(orbit, orbit.zoom * std::min({room.width() / extent().width(), room.height() / extent().height(),
                                      kLargestFitted * pixelRatio}));
    origin_ = QRectF({}, pixels).center() + (orbit.shift * pixelRatio) - extent().center();
}

double Projection::aspectOf(const Stage& stage, const Orbit& orbit) {
    Projection projection(stage, orbit);
    projection.aim({}, 1);
    return projection.extent().width() / projection.extent().height();
}

void Projection::aim(const Orbit& orbit, double cellSize) {
    const double turn = qDegreesToRadians(orbit.turn);
    const double tilt = qDegreesToRadians(orbit.tilt);
    cellSize_ = cellSize;
    east_ = QPointF(std::cos(turn), std::sin(turn) * std::sin(tilt)) * cellSize;
    south_ = QPointF(-std::sin(turn), std::cos(turn) * std::sin(tilt)) * cellSize;
    up_ = QPointF(0, -std::cos(tilt)) * cellSize;
}

QRectF Projection::extent() const {
    QPolygonF corners;
    for (const int x : {bounds_.left, bounds_.right}) {
        for (const int y : {bounds_.top, bounds_.bottom}) {
            corners << at(x, y, bounds_.low) << at(x, y, bounds_.high - 1) + up_;
        }
    }
    return corners.boundingRect();
}

Rect Projection::visibleOn(int z, double height) const {
    const QPointF corner = at(0, 0, z);
    const QRectF view = QRectF({}, pixels_).adjusted(0, up_.y(), 0, -up_.y() * height);
    const QRectF cells = QTransform(east_.x(), east_.y(), south_.x(), south_.y(), corner.x(), corner.y())
                             .inverted()
                             .mapRect(view) &
                         QRectF(0, 0, size_.width, size_.height);
    return Rect{qFloor(cells.left()), qFloor(cells.top()), qCeil(cells.right()), qCeil(cells.bottom())}
        .onLevel(z);
}

} // namespace wayfront
