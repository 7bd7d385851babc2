#pragma once

#include "ui/canvas/level_follower.h"
#include "ui/document/recovery.h"
#include "ui/experiments/experiments.h"
#include "ui/modes/mode_switch.h"
#include "ui/panels/maze_panel.h"
#include "ui/window/mode_table.h"

namespace wayfront {

/// All that a window shows and edits, with no widget in it. It outlives its window, which is built
/// anew for another theme or language. Members hear of a change in the order given here. Only the
/// main window gets it whole.
struct Workbench {
    MazePlan maze;
    Theme theme = Theme::light();

    Activity activity;
    Document document{activity, {generate(maze.options)}};
    ShownGround shown{activity, document};
    Camera camera{document};
    Player player{activity};
    Stages stages{document, shown, player, theme};
    Director director{activity, document, player};
    Selection selection{document, director};
    Toolbox tools{document};
    LevelFollower follower{player, selection, tools, camera};
    ModeKit kit{activity, document, shown, player, director, selection, tools};
    ModeSwitch modes{modeTable(), kit};
    Experiments experiments{activity};
    Recovery recovery{activity, document};
};

} // namespace wayfront
