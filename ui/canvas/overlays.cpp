#include "ui/canvas/overlays.h"

#include "ui/render/number_batch.h"

#include <QPainter>

namespace wayfront {
namespace {

/// The least of 1, 2, 5, 10, 20, … cells that takes up `pixels`.
int rulerStep(double pixels, double cellSize) {
    for (int power = 1;; power *= 10) {
        for (const int step : {power, 2 * power, 5 * power}) {
            if (step * cellSize >= pixels) {
                return step;
            }
        }
    }
}

} // namespace

void paintSelection(QPainter& painter, const View& view, const Stage& stage, const Selection& selection,
                    bool showsWay) {
    const Theme& theme = stage.theme;

    painter.setRenderHint(QPainter::Antialiasing);
    if (const auto cell = selection.cell(); cell && showsWay) {
        stage.film.paintWayTo(painter, view, theme, *cell);
    }
    for (const Point cell : selection.breakpoints()) {
        const double radius = std::clamp(view.cellSize * 0.22, 3.5, 7.0);
        painter.setPen(QPen(theme.casing, 1));
        painter.setBrush(theme.goal);
        painter.drawEllipse(view.centreOf(cell), radius, radius);
    }
    if (const auto cell = selection.hovered()) {
        paintOutline(painter, view, *cell, faded(theme.ink, 0.45));
    }
    if (const auto cell = selection.selected()) {
        paintOutline(painter, view, *cell, theme.path);
    }
}

void paintPreview(QPainter& painter, const View& view, const Stage& stage, const Preview& preview,
                  Point cell) {

    const Rect visible = view.visibleCells().clippedTo(Rect::of(stage.project.map.grid.size()));
    const QColor colour =
        faded(preview.tile == kFloor ? stage.theme.reachable : stage.theme.colourOf(preview.tile), 0.5);
    for (const Span span : preview.shape) {
        if (const Rect cells = span.rect().clippedTo(visible); !cells.empty()) {
            const QRectF area = view.rectOf(cells);
            painter.fillRect(QRectF(area.topLeft(), area.size().expandedTo({1, 1})), colour);
        }
    }
    if (preview.symbol && visible.contains(cell)) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setOpacity(0.5);
        paintSymbol(painter, view, cell, *preview.symbol, stage.theme);
    }
}

void paintRulers(QPainter& painter, const View& view, Size mapSize, const Theme& theme) {
    constexpr double kHeight = 17;
    constexpr double kWidth = 31;
    const Rect cells = view.visibleCells().clippedTo(Rect::of(mapSize));
    const QPointF corner(std::max(view.origin.x(), kWidth), std::max(view.origin.y(), kHeight));
    painter.fillRect(QRectF(0, 0, view.area.width(), kHeight), theme.backdrop);
    painter.fillRect(QRectF(0, 0, kWidth, view.area.height()), theme.backdrop);
    NumberBatch numbers(painter.font(), 10);
    const int across = rulerStep(mapSize.width > 100 ? 40 : 19, view.cellSize);
    for (int x = cells.left / across * across; x < cells.right; x += across) {
        const double at = view.centreOf({x, 0}).x();
        if (at >= corner.x()) {
            numbers.add(std::to_string(x), {at, corner.y() - (kHeight / 2)}, Qt::AlignHCenter);
        }
    }
    const int down = rulerStep(mapSize.height > 100 ? 30 : 19, view.cellSize);
    for (int y = cells.top / down * down; y < cells.bottom; y += down) {
        const double at = view.centreOf({0, y}).y();
        if (at >= corner.y()) {
            numbers.add(std::to_string(y), {corner.x() - 4, at}, Qt::AlignRight);
        }
    }
    numbers.paint(painter, mixed(theme.backdrop, theme.ink, 0.62));
    QFont font = painter.font();
    font.setPixelSize(10);
    painter.setFont(font);
    painter.drawText(QRectF(corner - QPointF(kWidth, kHeight), QSizeF(kWidth - 6, kHeight)),
                     Qt::AlignRight | Qt::AlignVCenter, "y\\x");
}

} // namespace wayfront
