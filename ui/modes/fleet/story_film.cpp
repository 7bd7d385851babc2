#include "ui/modes/fleet/story_film.h"

#include "ui/modes/fleet/fleet_film_symbols.h"

#include <QPainter>

namespace wayfront {

Robot StoryFilm::stateOf(int robot, int step) const {
    const CbsStep& node = (*steps_)[step];
    return {node.plan.at(robot, node.conflict ? node.conflict->tick - 1 : 0), node.plan.paths[robot].back()};
}

Text StoryFilm::status() const {
    if (!now().conflict) {
        return Text::tr("No conflict is left and no open node is cheaper, so this plan is optimal");
    }
    return Text::tr("Either %1; or %2").arg(now().branches[0]).arg(now().branches[1]);
}

void StoryFilm::paint(QPainter& painter, const View& view, const Theme& theme) const {
    for (const CbsStep::Bar& bar : now().bars) {
        if (bar.cell.z == view.level) {
            painter.fillRect(
                view.rectOf(bar.cell),
                QBrush(robotColour(bar.robot), bar.robot % 2 == 0 ? Qt::BDiagPattern : Qt::FDiagPattern));
        }
    }
    FleetFilm::paint(painter, view, theme);
    if (const std::optional<PlanFault>& conflict = now().conflict;
        conflict && conflict->cell.z == view.level) {
        paintCross(painter, view, (view.centreOf(conflict->cell) + view.centreOf(conflict->other)) / 2,
                   theme.goal, theme, 0.7);
    }
}

Text StoryFilm::caption() const {
    Text counters = Text::tr("Depth %1 · sum of costs %2").arg(now().depth).arg(now().plan.sumOfCosts());
    if (!now().conflict) {
        return counters;
    }
    return (step() < length() ? Text::tr("%1 · %2: %3") : Text::tr("%1 · no later node is shown · %2: %3"))
        .arg(counters)
        .arg(now().conflict->text(size()))
        .arg(now().why);
}

Legend StoryFilm::legend(const Theme& theme) const {
    return {{Symbol::Disc, theme.goal, Text::tr("collision")},
            {Symbol::Square, mixed(theme.floor, robotColour(0), 0.3), Text::tr("hatched: constrained")}};
}

} // namespace wayfront
