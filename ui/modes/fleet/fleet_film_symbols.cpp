#include "ui/modes/fleet/fleet_film_symbols.h"

#include "ui/render/number_batch.h"

#include <QPainter>

namespace wayfront {

namespace {

// Okabe and Ito's, without the vermilion that marks collisions and the yellow that white numbers vanish on.
constexpr std::array<QRgb, 6> kRobotColours{0x0072B2, 0xD98E00, 0x009E73, 0xC2629A, 0x3D9BD6, 0x6E5BB8};

} // namespace

QColor robotColour(int robot) {
    return kRobotColours[robot % kRobotColours.size()];
}

void RobotBatch::add(int robot, Point from, Point to, double share, Point goal) {
    const bool isHome = from == goal && to == goal;
    if (visible_.contains(share < 0.5 ? from : to)) {
        robots_.push_back(
            {(view_->centreOf(from) * (1 - share)) + (view_->centreOf(to) * share), robot, isHome});
    }
    if (!isHome && visible_.contains(goal)) {
        goals_.push_back({view_->centreOf(goal), robot, false});
    }
}

void RobotBatch::paint(QPainter& painter, const Theme& theme) const {
    constexpr std::size_t kMostInDetail = 400;
    painter.save();
    robots_.size() > kMostInDetail ? paintMany(painter, theme) : paintFew(painter);
    painter.restore();
}

void RobotBatch::paintMany(QPainter& painter, const Theme& theme) const {
    const int side = std::max(2, qRound(view_->cellSize * 0.76));
    std::array<QList<QRect>, 2 * kRobotColours.size()> boxes;
    for (const Spot& spot : robots_) {
        boxes[(2 * (spot.robot % kRobotColours.size())) + (spot.isHome ? 1 : 0)].emplace_back(
            (spot.centre - (QPointF(side, side) / 2)).toPoint(), QSize(side, side));
    }
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(Qt::NoPen);
    for (int index = 0; const QList<QRect>& alike : boxes) {
        painter.setBrush(mixed(robotColour(index / 2), theme.floor, index % 2 == 0 ? 0 : 0.55));
        painter.drawRects(alike);
        ++index;
    }
}

void RobotBatch::paintFew(QPainter& painter) const {
    constexpr std::size_t kMostGoals = 60;
    const double radius = std::clamp(view_->cellSize * 0.43, 2.5, 22.0);
    painter.setBrush(Qt::NoBrush);
    for (const Spot& goal : goals_.size() <= kMostGoals ? goals_ : std::span<const Spot>()) {
        painter.setPen(QPen(robotColour(goal.robot), std::clamp(radius / 5, 1.0, 2.5)));
        painter.drawPolygon(
            QPolygonF({{radius, 0}, {0, radius}, {-radius, 0}, {0, -radius}}).translated(goal.centre));
    }
    NumberBatch numbers(painter.font(), std::min(radius * 0.95, 15.0));
    painter.setPen(Qt::NoPen);
    for (const Spot& spot : robots_) {
        painter.setBrush(robotColour(spot.robot));
        // One that has arrived is square.
        const double corner = spot.isHome ? radius / 4 : radius;
        painter.drawRoundedRect(
            QRectF(spot.centre - QPointF(radius, radius), spot.centre + QPointF(radius, radius)), corner,
            corner);
        if (const std::string number = std::to_string(spot.robot); radius >= 8 && number.size() <= 3) {
            numbers.add(number, spot.centre, Qt::AlignHCenter);
        }
    }
    numbers.paint(painter, Qt::white);
}

void paintWaits(QPainter& painter, const View& view, std::span<const Point> path, const Theme& theme) {
    constexpr double kRadius = 8;
    NumberBatch numbers(painter.font(), 10);
    painter.setPen(QPen(theme.casing, 1));
    painter.setBrush(theme.ink);
    for (const auto stay : path | std::views::chunk_by(std::equal_to())) {
        if (stay.size() > 1 && view.visibleCells().contains(stay.front())) {
            const QPointF centre =
                view.centreOf(stay.front()) + (QPointF(1, -1) * std::min(view.cellSize * 0.35, 18.0));
            painter.drawEllipse(centre, kRadius, kRadius);
            numbers.add(std::to_string(stay.size() - 1), centre, Qt::AlignHCenter);
        }
    }
    numbers.paint(painter, theme.floor);
}

void paintCross(QPainter& painter, const View& view, QPointF centre, const QColor& colour, const Theme& theme,
                double scale) {
    const double arm = std::clamp(view.cellSize * 0.4, 6.0, 20.0) * scale;
    const QList<QLineF> arms{QLineF(-arm, -arm, arm, arm).translated(centre),
                             QLineF(-arm, arm, arm, -arm).translated(centre)};
    for (const auto& [ink, width] : {std::pair(theme.casing, 0.6), {colour, 0.36}}) {
        painter.setPen(QPen(ink, arm * width, Qt::SolidLine, Qt::RoundCap));
        painter.drawLines(arms);
    }
}

} // namespace wayfront
