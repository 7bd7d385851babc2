#include "ui/canvas/camera.h"

namespace wayfront {
namespace {

constexpr double kSmallestCell = 1.0 / 64;
constexpr double kLargestCell = 160;

QPointF centreOf(const View& view) {
    return (view.area.center() - view.origin) / view.cellSize;
}

} // namespace

Camera::Camera(const Document& document) : mapSize_(document.map().grid.size()) {
    connect(&document, &Document::replaced, this, &Camera::fit);
    connect(&document, &Document::mapChanged, this, [this, &document] {
        if (std::exchange(mapSize_, document.map().grid.size()) != document.map().grid.size()) {
            fit();
        }
    });
}

View Camera::viewIn(const QRectF& area, double pixelRatio) const {
    if (cellSize_) {
        return {area, area.center() - (centre_ * *cellSize_), *cellSize_, pixelRatio};
    }
    constexpr QMarginsF kRoomForRulers(34, 22, 12, 10);
    constexpr double kWholePixelsFrom = 5;
    constexpr double kLargestFitted = 72;
    const QRectF room = area - kRoomForRulers;
    double cellSize = std::clamp(View::fitting(mapSize_, room).cellSize, kSmallestCell, kLargestFitted);
    if (cellSize * pixelRatio >= kWholePixelsFrom) {
        cellSize = std::floor(cellSize * pixelRatio) / pixelRatio;
    }
    return {area, room.center() - (QPointF(mapSize_.width, mapSize_.height) * cellSize / 2), cellSize,
            pixelRatio};
}

void Camera::fit() {
    cellSize_.reset();
    Q_EMIT changed();
}

void Camera::place(QPointF centre, double cellSize) {
    centre_ = {std::clamp<double>(centre.x(), 0, mapSize_.width),
               std::clamp<double>(centre.y(), 0, mapSize_.height)};
    cellSize_ = cellSize;
    Q_EMIT changed();
}

void Camera::zoom(const View& view, QPointF fixed, double factor) {
    const double smallest = std::clamp(View::fitting(mapSize_, view.area).cellSize / 4, kSmallestCell, 8.0);
    const double cellSize = std::clamp(view.cellSize * factor, smallest, kLargestCell);
    place(((fixed - view.origin) / view.cellSize) + ((view.area.center() - fixed) / cellSize), cellSize);
}

void Camera::pan(const View& view, QPointF pixels) {
    lookAt(view, centreOf(view) - (pixels / view.cellSize));
}

void Camera::lookAt(const View& view, QPointF centre) {
    place(centre, view.cellSize);
}

void Camera::bringIntoView(const View& view, Point cell) {
    if (!view.area.contains(view.rectOf(cell))) {
        lookAt(view, {cell.x + 0.5, cell.y + 0.5});
    }
}

} // namespace wayfront
