#include "ui/modes/fleet/plan_film.h"

#include "ui/modes/fleet/fleet_film_symbols.h"

#include <QPainter>

namespace wayfront {

PlanFilm::PlanFilm(Content content) : FleetFilm(content.title, content.size), content_(std::move(content)) {
    for (int robot = 0; content_.plan && robot < robots(); ++robot) {
        const int cost = arrivals_.emplace_back(content_.plan->costOf(robot));
        length_ = std::max(length_, cost);
        sumOfCosts_ += cost;
        for (const Point cell : pathOf(robot).first(cost)) {
            addTraffic(cell);
        }
    }
    std::ranges::sort(arrivals_);
    mergeTraffic();
}

Text PlanFilm::status() const {
    if (!hasChosen() || !content_.plan) {
        return content_.status;
    }
    const std::span<const Point> path = chosenPath();
    const auto waits = std::ranges::count_if(
        path | std::views::pairwise, [](const auto& step) { return std::get<0>(step) == std::get<1>(step); });
    return Text::tr("Robot %1 goes from %2 to %3, waits for %4 ticks on the way, and arrives at tick %5")
        .arg(look().chosenRobot)
        .arg(toString(path.front(), size()))
        .arg(toString(path.back(), size()))
        .arg(waits)
        .arg(content_.plan->costOf(look().chosenRobot));
}

void PlanFilm::paint(QPainter& painter, const View& view, const Theme& theme) const {
    FleetFilm::paint(painter, view, theme);
    constexpr std::size_t kMostCrosses = 300;
    const auto mark = [&](const PlanFault& fault, double scale) {
        if (view.visibleCells().grown(1).contains(fault.cell)) {
            const Point from = fault.kind == PlanFault::Kind::Swap ? fault.other : fault.cell;
            paintCross(painter, view, (view.centreOf(from) + view.centreOf(fault.cell)) / 2, theme.goal,
                       theme, scale);
        }
    };
    // The nearest to come are small, and those of this tick large.
    const auto now = std::ranges::equal_range(content_.faults, step(), {}, &PlanFault::tick);
    for (const PlanFault& fault :
         std::span(now.end(), content_.faults.end()) | std::views::take(kMostCrosses)) {
        mark(fault, 0.4);
    }
    for (const PlanFault& fault : now | std::views::take(kMostCrosses)) {
        mark(fault, 1);
    }
}

Text PlanFilm::caption() const {
    if (!content_.plan) {
        return Text::tr("%1 · %2").arg(title()).arg(
            content_.status.empty() ? Text::tr("robots %1").arg(robots()) : content_.status);
    }
    const Text caption = Text::tr("%1 · arrived %2 of %3 · sum of costs %4 · makespan %5")
                             .arg(title())
                             .arg(std::ranges::upper_bound(arrivals_, step()) - arrivals_.begin())
                             .arg(robots())
                             .arg(sumOfCosts_)
                             .arg(length_);
    return content_.faults.empty() ? caption : Text::tr("%1 · not valid").arg(caption);
}

Legend PlanFilm::legend(const Theme& theme) const {
    Legend legend = FleetFilm::legend(theme);
    if (!content_.faults.empty()) {
        legend.push_back({Symbol::Disc, theme.goal, Text::tr("collision")});
    }
    return legend;
}

} // namespace wayfront
