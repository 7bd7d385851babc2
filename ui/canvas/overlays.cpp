#include "ui/canvas/overlays.h"

#include <QPainter>

namespace wayfront {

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

} // namespace wayfront
