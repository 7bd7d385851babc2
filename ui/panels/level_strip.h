#pragma once

#include "ui/canvas/level_follower.h"
#include "ui/playback/stages.h"

#include <QWidget>

namespace wayfront {

/// The levels beside the panes, and how they are seen. It is hidden on a flat map.
class LevelStrip : public QWidget {
    Q_OBJECT

public:
    /// Its buttons are the commands of the window, which must have its menus.
    LevelStrip(const Stages& stages, const Selection& selection, Camera& camera, LevelFollower& follower,
               QWidget& parent);
};

} // namespace wayfront
