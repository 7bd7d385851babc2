#pragma once

#include "ui/panels/maze_panel.h"

#include <QScrollArea>

namespace wayfront {

/// The maze, search or drive, and movement options, one below the other.
class SidePanel : public QScrollArea {
    Q_OBJECT

public:
    explicit SidePanel(Workbench& bench);

    [[nodiscard]] MazePanel& maze() const { return *maze_; }
    [[nodiscard]] QSize sizeHint() const override { return {fontMetrics().height() * 15, 400}; }

private:
    MazePanel* maze_;
};

} // namespace wayfront
