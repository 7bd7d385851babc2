#pragma once

#include "ui/canvas/pane_area.h"
#include "ui/playback/player.h"

namespace wayfront {

class TextTableView;

/// How each pilot stands at the tick that is shown.
class RaceTable : public PaneSummary {
    Q_OBJECT

public:
    explicit RaceTable(const Player& player);

    [[nodiscard]] int heightAsStrip() const override;
    void setStrip(bool /*isStrip*/) override {}

protected:
    void showEvent(QShowEvent* /*event*/) override { showFigures(); }

private:
    void showFigures();

    const Player* player_;
    TextTableView* table_;
};

} // namespace wayfront
