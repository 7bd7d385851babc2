#pragma once

#include "ui/canvas/camera.h"
#include "ui/document/recovery.h"
#include "ui/document/shown_ground.h"
#include "ui/experiments/experiments.h"
#include "ui/playback/director.h"
#include "ui/playback/spotlight.h"
#include "ui/render/stage.h"
#include "ui/tools/toolbox.h"

namespace wayfront {

/// All that a window shows and edits, with no widget in it. It outlives its window, which is built
/// anew for another theme or language. Members hear of a change in the order given here.
struct Workbench {
    MazeOptions maze; ///< What Generate makes next.
    bool keepsSeed = false;

    Theme theme = Theme::light();

    Activity activity;
    Document document{activity, {generate(maze)}};
    ShownGround shown{activity, document};
    Camera camera{document};
    Player player{activity};
    Director director{activity, document, player};
    Spotlight spotlight{activity, document, director.searches(), player};
    Toolbox tools{document};
    Experiments experiments{activity};
    Recovery recovery{activity, document};

    /// Valid until anything changes.
    [[nodiscard]] Stage stage(std::size_t pane) const {
        return {document.project(), shown.ground(),
                *player.films()[std::min(pane, player.films().size() - 1)], theme};
    }
};

} // namespace wayfront
