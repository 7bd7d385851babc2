#pragma once

#include "core/grid/geometry.h"
#include "core/grid/vector2.h"

#include <QRectF>
#include <QtMath>

namespace wayfront {

/// Where a map lies on a painter, in the painter's own pixels.
struct View {
    QRectF area;    ///< What is to be painted.
    QPointF origin; ///< The top left corner of cell 0,0.
    double cellSize = 1;
    double pixelRatio = 1; ///< Device pixels to one of the painter's.
    bool isVector = false;
    int level = 0;           ///< The one that is shown.
    bool showsBelow = false; ///< Whether the walls of the level below show through faintly.
    bool showsScores = true; ///< Where there is room for them.

    /// The whole map, as large as fits in the middle of `area`.
    static View fitting(Size size, const QRectF& area) {
        const double cellSize = std::min(area.width() / size.width, area.height() / size.height);
        return {area, area.center() - (QPointF(size.width, size.height) * cellSize / 2), cellSize};
    }

    [[nodiscard]] QPointF centreOf(Point cell) const {
        return origin + (QPointF(cell.x + 0.5, cell.y + 0.5) * cellSize);
    }
    [[nodiscard]] QPointF pointOf(Vector2 place) const {
        return origin + (QPointF(place.x + 0.5, place.y + 0.5) * cellSize);
    }

    [[nodiscard]] QRectF rectOf(Rect cells) const {
        return {origin + (QPointF(cells.left, cells.top) * cellSize),
                QSizeF(cells.width(), cells.height()) * cellSize};
    }
    [[nodiscard]] QRectF rectOf(Point cell) const { return rectOf(Rect::spanning(cell, cell)); }

    /// May be off the map.
    [[nodiscard]] Point cellAt(QPointF position) const {
        const QPointF cells = (position - origin) / cellSize;
        return {qFloor(cells.x()), qFloor(cells.y()), level};
    }

    /// May reach off the map.
    [[nodiscard]] Rect visibleCells() const {
        return Rect::spanning(cellAt(area.topLeft()), cellAt(area.bottomRight()));
    }

    template <class Visit>
    void forEachVisibleCell(Size mapSize, Visit visit) const {
        visibleCells().clippedTo(Rect::of(mapSize)).forEachCell(visit);
    }
};

} // namespace wayfront
