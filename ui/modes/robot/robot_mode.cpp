#include "ui/modes/robot/robot_mode.h"

#include "ui/modes/robot/live_panel.h"
#include "ui/modes/robot/live_runner.h"

#include <QMenu>

namespace wayfront {

namespace {

LiveRunner& liveOf(ModeKit& kit) {
    return kit.part<LiveRunner>(kit.document, kit.player);
}

void wireLiveCommands(ModeKit& kit, const CommandSlots& window) {
    LiveRunner& live = liveOf(kit);
    QObject::connect(&kit.tools, &Toolbox::aimed, &live, &LiveRunner::aim, Qt::UniqueConnection);
    // The link stays open in other modes, and its button says so.
    auto* button = window.searchMenu.findChild<QAction*>("live");
    const auto showLink = [button, &live, text = button->text()] {
        button->setText(live.node() != nullptr ? text + " ●" : text);
    };
    QObject::connect(&live, &LiveRunner::connectionChanged, button, showLink);
    showLink();
}

} // namespace

Mode robotMode() {
    return {
        .name = kLiveMode,
        .buttonsDown = {kLiveMode},
        .button =
            [] {
                return Command{
                    "live", QObject::tr("R&obot"), QObject::tr("Plan for a running ROS 2 robot"), {}, true};
            },
        .enter = [](ModeKit& kit) -> Runner& { return liveOf(kit); },
        .heading = Text::tr("ROS 2"),
        .makePanel = [](ModeKit& kit) -> QWidget* {
            return new LivePanel(kit.document, kit.director, liveOf(kit));
        },
        .tools = {"aim"},
        .ownTool = ToolKind::Aim,
        .addCommands = wireLiveCommands};
}

} // namespace wayfront
