#include "ui/modes/fleet/fleet_mode.h"

#include "ui/modes/fleet/delivery_runner.h"
#include "ui/modes/fleet/fleet_panel.h"
#include "ui/modes/fleet/plan_runner.h"

namespace wayfront {

namespace {

PlanRunner& plansOf(ModeKit& kit) {
    return kit.part<PlanRunner>(kit.activity, kit.document, kit.player, kit.selection);
}

DeliveryRunner& deliveriesOf(ModeKit& kit) {
    return kit.part<DeliveryRunner>(kit.activity, kit.document, kit.player, kit.selection);
}

} // namespace

Mode fleetMode() {
    return {.name = kFleetMode,
            .buttonsDown = {kFleetMode},
            .button =
                [] {
                    return Command{"fleet",
                                   QObject::tr("Flee&t"),
                                   QObject::tr("Plan for many robots, without collisions"),
                                   {Qt::SHIFT | Qt::Key_F7},
                                   true};
                },
            .enter = [](ModeKit& kit) -> Runner& {
                plansOf(kit).useAllSolvers(false);
                if (kit.document.setup().fleet.show == FleetShow::KeepGoing) {
                    return deliveriesOf(kit);
                }
                return plansOf(kit);
            },
            .heading = Text::tr("Fleet"),
            .makePanel = [](ModeKit& kit) -> QWidget* {
                return new FleetPanel(kit.activity, kit.document, kit.director, kit.selection, plansOf(kit),
                                      deliveriesOf(kit));
            },
            .paneStyle = {.captionLines = 2},
            .tools = {"robot"},
            .ownTool = ToolKind::Robot};
}

Mode fleetCompareMode() {
    Mode mode = fleetMode();
    mode.name = kFleetCompareMode;
    mode.buttonsDown.insert(kCompareMode);
    mode.button = nullptr;
    mode.enter = [](ModeKit& kit) -> Runner& {
        plansOf(kit).useAllSolvers(true);
        return plansOf(kit);
    };
    return mode;
}

} // namespace wayfront
