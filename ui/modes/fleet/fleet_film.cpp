#include "ui/modes/fleet/fleet_film.h"

#include "ui/modes/fleet/fleet_film_symbols.h"

#include <QPainter>

namespace wayfront {

namespace {

constexpr double kMarksForADoubling = 4;

} // namespace

int FleetFilm::robotAt(Point cell) const {
    for (int robot = 0; robot < robots(); ++robot) {
        if (stateOf(robot, glide_ < 0.5 ? step_ : std::min(step_ + 1, length())).start == cell) {
            return robot;
        }
    }
    return -1;
}

std::span<const Point> FleetFilm::chosenPath() const {
    return hasChosen() ? pathOf(look_.chosenRobot) : std::span<const Point>();
}

void FleetFilm::addTraffic(Point cell) {
    if (!heat_) {
        heat_.emplace(ZeroedArray<std::uint32_t>(size_.volume()), Pyramid(size_));
    }
    if (size_.contains(cell)) {
        // The exponent of a float and the next two bits are a logarithm in quarters.
        const auto ticks = static_cast<float>(++heat_->ticks[Rect::of(size_).indexOf(cell)]);
        const auto mark = static_cast<Mark>(1 + (std::bit_cast<std::uint32_t>(ticks) >> 21) - (127 * 4));
        if (mark != heat_->marks.at(cell)) {
            heat_->marks.edit(cell) = mark;
            heat_->hottest = std::max(heat_->hottest, mark);
        }
    }
}

void FleetFilm::mergeTraffic() {
    if (heat_) {
        heat_->marks.mergeEdits();
    }
}

MarkPalette FleetFilm::palette(const Theme& theme, const View& /*view*/) const {
    MarkPalette palette(marks() != nullptr ? heat_->hottest + 1 : 0);
    for (int mark = 1; mark < std::ssize(palette); ++mark) {
        const double share = std::exp2((mark - heat_->hottest) / kMarksForADoubling);
        palette[mark] = {
            faded(mixed(theme.closedLate, theme.goal, share), 0.05 + (0.85 * std::pow(share, 0.8)))};
    }
    return palette;
}

void FleetFilm::paint(QPainter& painter, const View& view, const Theme& theme) const {
    for (const auto& [points, stroke] : linesOf(theme)) {
        paintPolyline(painter, view, points, stroke);
    }
    RobotBatch batch(view);
    const int next = std::min(step_ + 1, length());
    for (int robot = 0; robot < robots(); ++robot) {
        const Robot now = stateOf(robot, step_);
        batch.add(robot, now.start, glide_ > 0 ? stateOf(robot, next).start : now.start, glide_, now.goal);
    }
    batch.paint(painter, theme);
    if (hasChosen()) {
        const Robot now = stateOf(look_.chosenRobot, step_);
        if (now.start != now.goal) {
            paintSymbol(painter, view, now.goal, Symbol::Goal, theme);
        }
        const double radius = std::clamp(view.cellSize * 0.56, 6.0, 27.0);
        painter.setPen(QPen(now.start.z == view.level ? theme.ink : faded(theme.ink, 0.25), 2));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse((view.centreOf(now.start) * (1 - glide_)) +
                                (view.centreOf(stateOf(look_.chosenRobot, next).start) * glide_),
                            radius, radius);
        paintWaits(painter, view, chosenPath(), theme);
    }
}

Figures::Lines FleetFilm::linesOf(const Theme& theme) const {
    Figures::Lines lines;
    for (int robot = 0; showsAllPaths() && robot < robots(); ++robot) {
        lines.emplace_back(pathOf(robot), Stroke{mixed(theme.floor, robotColour(robot), 0.55), 0.14});
    }
    if (hasChosen()) {
        lines.emplace_back(chosenPath(), Stroke{robotColour(look_.chosenRobot), 0.26, theme.casing});
    }
    return lines;
}

Figures FleetFilm::figures(const Theme& theme) const {
    constexpr int kMostSymbols = 1000;
    Figures figures{linesOf(theme)};
    for (int robot = 0; robot < std::min(robots(), kMostSymbols); ++robot) {
        figures.symbols.emplace_back(stateOf(robot, step_).start, Symbol::Robot);
    }
    return figures;
}

std::optional<Point> FleetFilm::focus() const {
    const std::optional<Point> cell =
        hasChosen() ? std::optional(stateOf(look_.chosenRobot, step_).start) : std::nullopt;
    return cell && size_.contains(*cell) ? cell : std::nullopt;
}

Legend FleetFilm::legend(const Theme& theme) const {
    Legend legend{{Symbol::Disc, robotColour(0), Text::tr("under way")},
                  {Symbol::Square, robotColour(0), Text::tr("arrived")}};
    if (marks() != nullptr) {
        legend.push_back({Symbol::Square, mixed(theme.floor, theme.goal, 0.9), Text::tr("congested")});
    }
    return legend;
}

} // namespace wayfront
