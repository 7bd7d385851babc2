#include "ui/canvas/camera.h"

namespace wayfront {
namespace {

constexpr double kSmallestCell = 1.0 / 64;
constexpr double kLargestCell = 240;

QPointF centreOf(const View& view) {
    return (view.area.center() - view.origin) / view.cellSize;
}

} // namespace

Camera::Camera(const Document& document) : mapSize_(document.map().grid.size()) {
    connect(&document, &Document::replaced, this, [this, &document] {
        mapSize_ = document.map().grid.size();
        // One level of a large volume tells little.
        viewpoint_ = {document.map().start->z, isVolume(document.map().rules.moves) && mapSize_.hasLevels()};
        fit();
    });
    connect(&document, &Document::mapChanged, this, [this, &document] {
        const Size before = std::exchange(mapSize_, document.map().grid.size());
        if (before != mapSize_) {
            showLevel(viewpoint_.level);
        }
        if (before.width != mapSize_.width || before.height != mapSize_.height) {
            fit();
        }
    });
}

void Camera::adjust(const std::function<void(Viewpoint&)>& change) {
    const Viewpoint before = viewpoint_;
    change(viewpoint_);
    viewpoint_.level = std::clamp(viewpoint_.level, 0, mapSize_.levels - 1);
    viewpoint_.is3d = viewpoint_.is3d && mapSize_.hasLevels();
    if (viewpoint_ != before) {
        Q_EMIT changed();
    }
}

void Camera::showLevel(int level) {
    adjust([level](Viewpoint& viewpoint) { viewpoint.level = level; });
}

void Camera::orbit(double turn, double tilt) {
    Orbit& orbit = viewpoint_.orbit;
    orbit.turn = std::remainder(orbit.turn + turn, 360);
    orbit.tilt = std::clamp(orbit.tilt + tilt, Orbit::kLeastTilt, Orbit::kMostTilt);
    Q_EMIT changed();
}

View Camera::viewIn(const QRectF& area, double pixelRatio) const {
    if (cellSize_) {
        return {area, area.center() - (centre_ * *cellSize_), *cellSize_, pixelRatio};
    }
    constexpr QMarginsF kRoomForRulers(34, 22, 12, 10);
    constexpr double kWholePixelsFrom = 5;

    const QRectF room = area - kRoomForRulers;
    double cellSize = std::clamp(View::fitting(mapSize_, room).cellSize, kSmallestCell, kLargestCell);
    if (cellSize * pixelRatio >= kWholePixelsFrom) {
        cellSize = std::floor(cellSize * pixelRatio) / pixelRatio;
    }
    return {area, room.center() - (QPointF(mapSize_.width, mapSize_.height) * cellSize / 2), cellSize,
            pixelRatio};
}

void Camera::fit() {
    cellSize_.reset();
    viewpoint_.orbit = {.apart = viewpoint_.orbit.apart};
    Q_EMIT changed();
}

void Camera::place(QPointF centre, double cellSize) {
    centre_ = {std::clamp<double>(centre.x(), 0, mapSize_.width),
               std::clamp<double>(centre.y(), 0, mapSize_.height)};
    cellSize_ = cellSize;
    Q_EMIT changed();
}

void Camera::zoom(const View& view, QPointF fixed, double factor) {
    if (Orbit& orbit = viewpoint_.orbit; viewpoint_.is3d) {
        const double zoom = std::clamp(orbit.zoom * factor, 0.25, 400.0);
        const QPointF pivot = fixed - view.area.center();
        orbit.shift = pivot + ((orbit.shift - pivot) * zoom / orbit.zoom);
        orbit.zoom = zoom;
        Q_EMIT changed();
        return;
    }
    const double smallest = std::clamp(View::fitting(mapSize_, view.area).cellSize / 4, kSmallestCell, 8.0);
    const double cellSize = std::clamp(view.cellSize * factor, smallest, kLargestCell);
    place(((fixed - view.origin) / view.cellSize) + ((view.area.center() - fixed) / cellSize), cellSize);
}

void Camera::pan(const View& view, QPointF pixels) {
    if (viewpoint_.is3d) {
        viewpoint_.orbit.shift += pixels;
        Q_EMIT changed();
        return;
    }
    lookAt(view, centreOf(view) - (pixels / view.cellSize));
}

void Camera::lookAt(const View& view, QPointF centre) {
    place(centre, view.cellSize);
}

void Camera::bringIntoView(const View& view, Point cell) {
    showLevel(cell.z);
    if (!view.area.contains(view.rectOf(cell))) {
        lookAt(view, {cell.x + 0.5, cell.y + 0.5});
    }
}

} // namespace wayfront
