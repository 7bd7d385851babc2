#pragma once

#include "core/base/progress.h"
#include "ui/render/stage.h"
#include "ui/render/viewpoint.h"

#include <QImage>
#include <QString>

namespace wayfront {

struct PictureStyle {
    static constexpr int kLeastWidth = 200;
    static constexpr int kMostWidth = 8192;

    std::optional<int> width{}; ///< In pixels; without one, as suits the map.
    bool hasCaptions = true;
    bool hasRulers = false;
    bool hasLegend = true;
    bool hasScores = true; ///< g, h and f, where cells are large enough.
};

/// Panes side by side, each under its caption, with one legend below.
struct Picture {
    Project project;
    Grid shown;  ///< The project's grid, with the robot's margin marked.
    Films films; ///< At least one, and not in use elsewhere.
    int step = 0;
    Theme theme = Theme::light();
    std::optional<Viewpoint>
        viewpoint{}; ///< With none, each level has a pane, or if they are many, the start's.
    PictureStyle style{};
};

/// A .png or .svg of the picture's step, or a .gif of all steps up to it. Needs a QGuiApplication,
/// but may run on any thread. Throws Cancelled, and an InputError that names the file.
void writePicture(const QString& path, const Picture& picture, Progress& progress);

/// A file for each step up to the picture's, numbered from 0 before the suffix. Throws as well past 1,000
/// steps, and rather than replace a file.
void writeEachStep(const QString& path, Picture picture, Progress& progress);

QImage imageOf(const Picture& picture);

/// The bytes of such a file.
std::string encodePicture(const QString& suffix, const Picture& picture, Progress& progress);

} // namespace wayfront
