#pragma once

#include "ui/render/symbols.h"

namespace wayfront {

/// Robots with neighbouring numbers differ in it.
QColor robotColour(int robot);

/// Gathers the robots that are in sight, and draws them all at once: with numbers and goals if they are few.
class RobotBatch {
public:
    explicit RobotBatch(const View& view) : view_(&view), visible_(view.visibleCells().grown(1)) {}

    /// It is `share` of the way from one cell to the next.
    void add(int robot, Point from, Point to, double share, Point goal);
    void paint(QPainter& painter, const Theme& theme) const;

private:
    struct Spot {
        QPointF centre;
        int robot;
        bool isHome;
    };

    void paintMany(QPainter& painter, const Theme& theme) const;
    void paintFew(QPainter& painter) const;

    const View* view_;
    Rect visible_;
    std::vector<Spot> robots_;
    std::vector<Spot> goals_;
};

/// Where a path stands still before its end, with the number of ticks.
void paintWaits(QPainter& painter, const View& view, std::span<const Point> path, const Theme& theme);

/// At a `scale` of 1, about a cell across.
void paintCross(QPainter& painter, const View& view, QPointF centre, const QColor& colour, const Theme& theme,
                double scale = 1);

} // namespace wayfront
