#pragma once

#include "ui/document/document.h"
#include "ui/modes/field/field_film.h"
#include "ui/playback/player.h"
#include "ui/playback/runner.h"

namespace wayfront {

/// Shows the flow field to the map's goal and waypoints, anew after each edit.
class FieldRunner final : public Runner {
    Q_OBJECT

public:
    FieldRunner(Activity& activity, const Document& document, Player& player);

    /// Null while there is none for the map as it is.
    [[nodiscard]] std::shared_ptr<const FieldFilm> film() const { return film_; }

    [[nodiscard]] Films stills() const override { return {std::make_shared<Film>(Text::tr("Flow field"))}; }
    void start(bool playing, int step) override;
    void refresh() override;
    void stop() override;
    [[nodiscard]] bool isActive() const override { return isActive_; }
    [[nodiscard]] Text status(int pane) const override;
    [[nodiscard]] std::span<const Point> path(int /*pane*/) const override {
        return film_ ? film_->path() : std::span<const Point>();
    }

private:
    const Document* document_;
    Player* player_;
    std::shared_ptr<FieldFilm> film_;
    bool isActive_ = false;
    Job job_;
};

} // namespace wayfront
