#include "ui/modes/robot/live_view.h"

#include <QPainter>

namespace wayfront {

void LiveView::show(const ros::Situation& situation, const Grid& keepOut) {
    situation_ = situation;
    ground_.show(situation.inflated);
    keepOut_.show(keepOut);
}

MarkPalette LiveView::palette(const Theme& theme, const View& /*view*/) const {
    // In a ground's byte, the high four bits are the share of wall.
    MarkPalette palette(16);
    palette.resize(256, {theme.openBackward, true});
    return palette;
}

void LiveView::paint(QPainter& painter, const View& view, const Theme& theme) const {
    const Map& map = *situation_.map;
    const auto placeOf = [&map](WorldPoint point) { return map.frame->toCells(point, map.grid.size()); };
    QPolygonF hits;
    for (const WorldPoint hit : situation_.scan) {
        hits << view.pointOf(placeOf(hit));
    }
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(QPen(theme.goal, 3));
    painter.drawPoints(hits);
    painter.setRenderHint(QPainter::Antialiasing);
    const Polyline plan(std::from_range, situation_.plan | std::views::transform(&Pose::position) |
                                             std::views::transform(placeOf));
    paintCurve(painter, view, plan, {theme.path, 0.32, theme.casing});
    for (const auto& [pose, symbol, colour] : {std::tuple(situation_.goal, Symbol::Goal, theme.goal),
                                               {situation_.robot, Symbol::Robot, theme.open}}) {
        const Vector2 place = placeOf(pose.value_or(Pose()).position);
        if (!pose || !map.grid.contains(place.cell())) {
            continue;
        }
        painter.setPen(Qt::NoPen);
        painter.setBrush(faded(colour, 0.25));
        painter.drawEllipse(view.pointOf(place), map.rules.radius * view.cellSize,
                            map.rules.radius * view.cellSize);
        paintHeading(painter, view, place, map.frame->directionOf(pose->yaw), colour);
        paintSymbol(painter, symbolBox(view.pointOf(place), view.cellSize, symbol), symbol, theme);
    }
}

Legend LiveView::legend(const Theme& theme) const {
    return {{Symbol::Robot, {}, Text::tr("robot")},
            {Symbol::Line, theme.path, Text::tr("plan")},
            {Symbol::Square, theme.goal, Text::tr("scan")},
            {Symbol::Square, theme.openBackward, Text::tr("keep out")}};
}

} // namespace wayfront
