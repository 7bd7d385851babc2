#pragma once

#include "ui/canvas/canvas.h"

class QGridLayout;

namespace wayfront {

class ElidedLabel;

struct PaneStyle {
    int captionLines = 1;
    bool marksChosen = true; ///< Whether the chosen pane's caption is bold.
};

/// Figures about the panes: a strip below them, or in the place that they leave free.
class PaneSummary : public QWidget {
public:
    [[nodiscard]] virtual int heightAsStrip() const = 0;
    virtual void setStrip(bool isStrip) = 0;
};

/// A canvas under a caption for each of the player's films.
class PaneArea : public QWidget {
    Q_OBJECT

public:
    PaneArea(const Stages& stages, Camera& camera, Selection& selection, Toolbox& tools);

    /// `summary` may be null, and must be a child.
    void present(PaneStyle style, PaneSummary* summary);

    /// Zooms about the middle of the panes.
    void zoom(double factor);

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { arrange(); }

private:
    struct Pane {
        QWidget* frame;
        ElidedLabel* caption;
        Canvas* canvas;
    };

    void arrange();
    void updateCaptions();

    const Stages* stages_;
    Camera* camera_;
    const Selection* selection_;
    QGridLayout* grid_;
    std::vector<Pane> panes_;
    PaneStyle style_;
    PaneSummary* summary_ = nullptr;
    std::array<int, 3> arranged_{}; ///< Panes, columns, and the strip's height.
};

} // namespace wayfront
