#pragma once

#include "core/formats/path_formats.h"
#include "ui/workbench.h"

namespace wayfront {

/// The dialogues that take pictures and paths out of the window.
class ExportFlows : public QObject {
    Q_OBJECT

public:
    ExportFlows(Workbench& bench, QWidget& window);

    /// The current step of all panes, as PNG or SVG.
    void exportPicture();
    /// The whole timeline, as a GIF.
    void exportAnimation();

    /// The spotlit pane's path, or the robot's trail so far; empty if there is neither.
    [[nodiscard]] std::span<const Point> path() const;
    void copyPath(PathFormat format) const;
    void savePath();

private:
    void writeSteps(const QString& path, int step);

    Workbench* bench_;
    QWidget* window_;
};

} // namespace wayfront
