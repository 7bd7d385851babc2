#pragma once

#include "ui/render/theme.h"
#include "ui/render/view.h"

#include <span>

class QPainter;

// The shapes that stand on a map. Each differs in outline as well as in colour.
namespace wayfront {

/// In pixels a cell. From here on a film may write in a cell, so that its cost moves to a corner.
constexpr double kScoresFrom = 46;

enum class Symbol : std::uint8_t { Square, Disc, Line, Start, Goal, Via, Landmark, Robot, Obstacle };

/// `colour` is used by Square, Disc and Line only.
void paintSymbol(QPainter& painter, const QRectF& box, Symbol symbol, const Theme& theme,
                 const QColor& colour = {});

/// Never too small to see.
QRectF symbolBox(QPointF centre, double cellSize, Symbol symbol);

/// On another level than the view's, an obstacle is left out and anything else is faint.
void paintSymbol(QPainter& painter, const View& view, Point cell, Symbol symbol, const Theme& theme);

/// Unless the cell is on another level.
void paintOutline(QPainter& painter, const View& view, Point cell, const QColor& colour);

/// A small arrow from `from`, `length` long.
void paintArrow(QPainter& painter, QPointF from, QPointF direction, double length);

struct Stroke {
    QColor colour;
    double width = 0.28; ///< In cells, within limits that keep it visible and slim.
    QColor casing{};     ///< None if invalid.
    bool isOnAllLevels = false;
};

/// The visible part of a line through cell centres. A very long one is drawn thin and plain.
void paintPolyline(QPainter& painter, const View& view, std::span<const Point> points, const Stroke& stroke);

/// The same for a line through any places.
void paintCurve(QPainter& painter, const View& view, std::span<const Vector2> places, const Stroke& stroke);

/// An arrow that stands out from the symbol at a place.
void paintHeading(QPainter& painter, const View& view, Vector2 place, Vector2 direction,
                  const QColor& colour);

/// What stands on a map, for any view to draw.
struct Figures {
    using Lines = std::vector<std::pair<std::span<const Point>, Stroke>>;

    Lines lines{};
    std::vector<std::pair<Point, Symbol>> symbols{};
};

void paintFigures(QPainter& painter, const View& view, const Figures& figures, const Theme& theme);

} // namespace wayfront
