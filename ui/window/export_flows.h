#pragma once

#include "core/formats/path_formats.h"
#include "ui/canvas/camera.h"
#include "ui/playback/selection.h"
#include "ui/playback/stages.h"
#include "ui/render/picture.h"

namespace wayfront {

/// The dialogues that take pictures and paths out of the window.
class ExportFlows : public QObject {
    Q_OBJECT

public:
    ExportFlows(Activity& activity, const Document& document, const Stages& stages, Player& player,
                const Director& director, const Selection& selection, const Camera& camera, QWidget& window);

    /// The current step of all panes, as PNG or SVG.
    void exportPicture();
    /// The same or each step, in a style that the user chooses.
    void exportSlides();
    // Of the selected pane's planner.
    void exportTrace() const;
    void exportWorksheets() const;
    /// The whole timeline, as a GIF.
    void exportAnimation();

    [[nodiscard]] bool hasAnimation() const { return player_->length() > 0; }

    // These take the selected pane's path.
    [[nodiscard]] bool hasPath(bool inMetres = false) const {
        return !path().empty() && (!inMetres || document_->map().frame);
    }
    void copyPath(PathFormat format) const;
    void savePath();

    /// The map as a mask for nav2's keep-out filter.
    void exportKeepOutMask();

Q_SIGNALS:
    /// What there is to export may have changed.
    void changed();

private:
    [[nodiscard]] std::span<const Point> path() const { return director_->runner().path(selection_->pane()); }
    void writeSteps(const QString& path, int step, const PictureStyle& style = {}, bool eachStep = false);
    [[nodiscard]] SearchOptions planner() const;

    Activity* activity_;
    const Document* document_;
    const Stages* stages_;
    Player* player_;
    const Director* director_;
    const Selection* selection_;
    const Camera* camera_;
    QWidget* window_;
};

} // namespace wayfront
