#include "ui/window/menus.h"

#include <QActionGroup>

namespace wayfront {

void fillToolsMenu(QMenu& menu, Toolbox& tools, const Document& document) {
    const std::vector<std::pair<ToolKind, Command>> kinds{
        {ToolKind::Wall,
         {"wall",
          QObject::tr("Wall brush"),
          QObject::tr("Draw walls; the right button erases"),
          {Qt::Key_B},
          true}},
        {ToolKind::Eraser,
         {"eraser",
          QObject::tr("Eraser"),
          QObject::tr("Erase walls, terrain and moving obstacles"),
          {Qt::Key_E},
          true}},
        {ToolKind::Terrain,
         {"terrain",
          QObject::tr("Terrain brush"),
          QObject::tr("Paint cells that cost 1 to 9 to enter"),
          {Qt::Key_T},
          true}},
        {ToolKind::Line,
         {"line",
          QObject::tr("Line"),
          QObject::tr("Drag a line of what the last brush painted"),
          {Qt::Key_L},
          true}},
        {ToolKind::Box,
         {"box",
          QObject::tr("Box"),
          QObject::tr("Drag a box of what the last brush painted"),
          {Qt::Key_X},
          true}},
        {ToolKind::Fill,
         {"fill",
          QObject::tr("Fill"),
          QObject::tr("Flood a region with what the last brush painted"),
          {Qt::Key_F},
          true}},
        {ToolKind::Stair,
         {"stair",
          QObject::tr("Stair"),
          QObject::tr("Join a cell to the one above it; on the top level, to the one below"),
          {Qt::Key_U},
          true}},
        {ToolKind::Start,
         {"start",
          QObject::tr("Start"),
          QObject::tr("Place the start; it can also be dragged"),
          {Qt::Key_S},
          true}},
        {ToolKind::Goal,
         {"goal",
          QObject::tr("Goal"),
          QObject::tr("Place the goal; it can also be dragged"),
          {Qt::Key_G},
          true}},
        {ToolKind::Patrol,
         {"patrol",
          QObject::tr("Patrol"),
          QObject::tr("Drag the line that a moving obstacle patrols"),
          {Qt::Key_P},
          true}},
        {ToolKind::Wanderer,
         {"wanderer",
          QObject::tr("Wanderer"),
          QObject::tr("Place a moving obstacle that wanders"),
          {Qt::Key_W},
          true}},
        {ToolKind::Robot,
         {"robot",
          QObject::tr("Robot"),
          QObject::tr("Drag from a robot's start to its goal; the right button removes one"),
          {Qt::Key_O},
          true}},
        {ToolKind::Inspect,
         {"inspect",
          QObject::tr("Inspect"),
          QObject::tr("Click to select a cell; drag to pan"),
          {Qt::Key_I},
          true}},
    };

    auto* group = new QActionGroup(&menu);
    for (const auto& each : kinds) {
        const ToolKind kind = each.first;
        QAction* action = addOption(menu, *group, each.second, kind == tools.kind(),
                                    [&tools, kind] { tools.choose(kind); });
        QObject::connect(&tools, &Toolbox::changed, action,
                         [&tools, action, kind] { action->setChecked(kind == tools.kind()); });
        if (kind == ToolKind::Stair) {
            showOnlyWithLevels(*action, document);
        }
    }
    menu.addSeparator();
    addCommand(menu, {"larger", QObject::tr("Larger brush"), {}, {Qt::Key_BracketRight}},
               [&tools] { tools.setSize(tools.size() + 1); });
    addCommand(menu, {"smaller", QObject::tr("Smaller brush"), {}, {Qt::Key_BracketLeft}},
               [&tools] { tools.setSize(tools.size() - 1); });
}

} // namespace wayfront
