#pragma once

#include "core/base/progress.h"
#include "ui/render/stage.h"
#include "ui/render/viewpoint.h"

#include <QString>

namespace wayfront {

/// Panes side by side, each under its caption, with one legend below.
struct Picture {
    Project project;
    Grid shown;  ///< The project's grid, with the robot's margin marked.
    Films films; ///< At least one, and not in use elsewhere.
    int step = 0;
    Theme theme = Theme::light();
    std::optional<Viewpoint>
        viewpoint{}; ///< With none, each level has a pane, or if they are many, the start's.
};

/// A .png or .svg of the picture's step, or a .gif of all steps up to it. Needs a QGuiApplication,
/// but may run on any thread. Throws Cancelled, and an InputError that names the file.
void writePicture(const QString& path, const Picture& picture, Progress& progress);

/// The bytes of such a file.
std::string encodePicture(const QString& suffix, const Picture& picture, Progress& progress);

} // namespace wayfront
