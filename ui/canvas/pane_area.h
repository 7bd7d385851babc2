#pragma once

#include "ui/canvas/canvas.h"

class QGridLayout;

namespace wayfront {

class ElidedLabel;

/// A canvas under a caption for each of the player's films.
class PaneArea : public QWidget {
    Q_OBJECT

public:
    explicit PaneArea(Workbench& bench);

    /// Zooms about the middle of the panes.
    void zoom(double factor);
    void bringIntoView(Point cell);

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

    Workbench* bench_;
    QGridLayout* grid_;
    std::vector<Pane> panes_;
    std::pair<int, int> arranged_; ///< Panes and columns.
};

} // namespace wayfront
