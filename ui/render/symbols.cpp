#include "ui/render/symbols.h"

#include <QPainter>

namespace wayfront {
namespace {

/// The visible stretches, with straight runs joined and detail of a pixel or two left out.
QList<QLineF> visibleLines(const View& view, std::span<const Point> points, bool onAllLevels) {
    constexpr std::size_t kFewPoints = 4000;
    const Rect visible = view.visibleCells().grown(1, onAllLevels ? kMaxLevels : 0);
    const std::size_t stride = points.size() < kFewPoints ? 1 : std::max(1, qFloor(2 / view.cellSize));
    const double leastSquared = stride > 1 ? std::pow(3 / view.cellSize, 2) : 0;
    QList<QLineF> lines;
    for (std::size_t from = 0; from + 1 < points.size();) {
        std::size_t to = std::min(from + stride, points.size() - 1);
        // A winding line may take many strides to get anywhere.
        while (to + stride < points.size() &&
               static_cast<double>(squaredLength(points[to] - points[from])) < leastSquared) {
            to += stride;
        }
        if (!Rect::spanning(points[from], points[to]).clippedTo(visible).empty()) {
            while (to + 1 < points.size() && isStraight(points[from], points[to], points[to + 1])) {
                ++to;
            }
            lines.emplace_back(view.centreOf(points[from]), view.centreOf(points[to]));
        }
        from = to;
    }
    return lines;
}

void strokeLines(QPainter& painter, const View& view, const QList<QLineF>& lines, const Stroke& stroke) {
    constexpr int kMostSmoothLines = 2500;
    painter.save();
    if (lines.size() > kMostSmoothLines) {
        painter.setRenderHint(QPainter::Antialiasing, false);
        painter.setPen(QPen(stroke.colour, 0));
    } else {
        const double width = std::clamp(view.cellSize * stroke.width, 7 * stroke.width, 24 * stroke.width);
        if (stroke.casing.isValid()) {
            painter.setPen(QPen(stroke.casing, width * 1.6, Qt::SolidLine, Qt::RoundCap));
            painter.drawLines(lines);
        }
        painter.setPen(QPen(stroke.colour, width, Qt::SolidLine, Qt::RoundCap));
    }
    painter.drawLines(lines);
    painter.restore();
}

} // namespace

void paintSymbol(QPainter& painter, const QRectF& box, Symbol symbol, const Theme& theme,
                 const QColor& colour) {
    painter.save();
    painter.translate(box.center());
    painter.scale(box.width() / 2, box.height() / 2);
    painter.setPen(QPen(theme.casing, 0.16, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    const auto inlay = [&] {
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme.casing);
    };
    switch (symbol) {
    case Symbol::Square:
        painter.setPen(QPen(faded(theme.ink, 0.3), 0.12));
        painter.setBrush(colour);
        painter.drawRoundedRect(QRectF(-0.85, -0.85, 1.7, 1.7), 0.3, 0.3);
        break;
    case Symbol::Disc:
        painter.setBrush(colour);
        painter.drawEllipse(QPointF(), 0.92, 0.92);
        break;
    case Symbol::Landmark:
        painter.setBrush(theme.openBackward);
        painter.drawPolygon(QPolygonF({{0, -0.95}, {0.9, 0.75}, {-0.9, 0.75}}));
        break;
    case Symbol::Line:
        painter.setPen(QPen(colour, 0.5, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(QLineF(-0.75, 0, 0.75, 0));
        break;
    case Symbol::Start:
        painter.setBrush(theme.path);
        painter.drawEllipse(QPointF(), 0.92, 0.92);
        inlay();
        painter.drawPolygon(QPolygonF({QPointF(-0.28, -0.45), QPointF(0.48, 0), QPointF(-0.28, 0.45)}));
        break;
    case Symbol::Goal:
        painter.setBrush(theme.goal);
        painter.drawPolygon(
            QPolygonF({QPointF(0, -1.1), QPointF(1.1, 0), QPointF(0, 1.1), QPointF(-1.1, 0)}));
        inlay();
        painter.drawEllipse(QPointF(), 0.27, 0.27);
        break;
    case Symbol::Via:
        painter.setBrush(theme.goal);
        painter.drawEllipse(QPointF(), 0.8, 0.8);
        break;
    case Symbol::Robot:
        painter.setBrush(theme.open);
        painter.drawRoundedRect(QRectF(-0.9, -0.8, 1.8, 1.6), 0.45, 0.45);
        inlay();
        painter.drawEllipse(QPointF(-0.36, -0.1), 0.21, 0.21);
        painter.drawEllipse(QPointF(0.36, -0.1), 0.21, 0.21);
        break;
    case Symbol::Obstacle:
        painter.setBrush(theme.openBackward);
        painter.drawPolygon(QPolygonF({QPointF(0, -0.95), QPointF(1, 0.85), QPointF(-1, 0.85)}));
        break;
    }
    painter.restore();
}

QRectF symbolBox(QPointF centre, double cellSize, Symbol symbol) {
    const double side = std::clamp(cellSize * 0.95, symbol == Symbol::Obstacle ? 7.0 : 14.0, 28.0);
    return {centre - (QPointF(side, side) / 2), QSizeF(side, side)};
}

void paintSymbol(QPainter& painter, const View& view, Point cell, Symbol symbol, const Theme& theme) {
    const QRectF box = symbolBox(view.centreOf(cell), view.cellSize, symbol);
    if (box.intersects(view.area) && (cell.z == view.level || symbol != Symbol::Obstacle)) {
        const double opacity = painter.opacity();
        painter.setOpacity(cell.z == view.level ? opacity : opacity * 0.25);
        paintSymbol(painter, box, symbol, theme);
        painter.setOpacity(opacity);
    }
}

void paintOutline(QPainter& painter, const View& view, Point cell, const QColor& colour) {
    if (cell.z != view.level) {
        return;
    }
    const double grow = std::max(-1.0, (7 - view.cellSize) / 2);
    painter.setPen(QPen(colour, 2));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(view.rectOf(cell).adjusted(-grow, -grow, grow, grow), 2, 2);
}

void paintArrow(QPainter& painter, QPointF from, QPointF direction, double length) {
    const QPointF along = direction * (length / std::hypot(direction.x(), direction.y()));
    const QPointF across(-along.y() * 0.4, along.x() * 0.4);
    const std::array corners{from + along, from + across, from - across};
    painter.drawConvexPolygon(corners.data(), corners.size());
}

void paintPolyline(QPainter& painter, const View& view, std::span<const Point> points, const Stroke& stroke) {
    strokeLines(painter, view, visibleLines(view, points, stroke.isOnAllLevels), stroke);
}

void paintCurve(QPainter& painter, const View& view, std::span<const Vector2> places, const Stroke& stroke) {
    QList<QLineF> lines;
    const QRectF visible = view.area.adjusted(-10, -10, 10, 10);
    for (std::size_t from = 0, to = 1; to < places.size(); ++to) {
        // Places within a few pixels of the last are passed over.
        if (const QLineF line(view.pointOf(places[from]), view.pointOf(places[to]));
            (line.p2() - line.p1()).manhattanLength() >= 3 || to + 1 == places.size()) {
            if (visible.intersects(QRectF(line.p1(), line.p2()).normalized().adjusted(0, 0, 1, 1))) {
                lines << line;
            }
            from = to;
        }
    }
    strokeLines(painter, view, lines, stroke);
}

void paintHeading(QPainter& painter, const View& view, Vector2 place, Vector2 direction,
                  const QColor& colour) {
    const double side = symbolBox({}, view.cellSize, Symbol::Goal).width();
    const QPointF way(direction.x, direction.y);
    const QPointF neck = view.pointOf(place) + (way * side);
    painter.setPen(QPen(colour, 2));
    painter.drawLine(view.pointOf(place), neck);
    painter.setBrush(colour);
    paintArrow(painter, neck, way, side / 2);
}

void paintFigures(QPainter& painter, const View& view, const Figures& figures, const Theme& theme) {
    for (const auto& [points, stroke] : figures.lines) {
        paintPolyline(painter, view, points, stroke);
    }
    for (const auto& [cell, symbol] : figures.symbols) {
        paintSymbol(painter, view, cell, symbol, theme);
    }
}

} // namespace wayfront
