#pragma once

#include "ui/document/document.h"
#include "ui/modes/fleet/fleet_film.h"
#include "ui/playback/player.h"
#include "ui/playback/runner.h"
#include "ui/playback/selection.h"

namespace wayfront {

/// What the runners of fleets share: their films are FleetFilms, in which a click chooses a robot.
class FleetRunner : public Runner {
    Q_OBJECT

public:
    FleetRunner(const Document& document, Player& player, Selection& selection);

    void showHeat(bool shown);
    [[nodiscard]] bool showsHeat() const { return look_.showsHeat; }

    [[nodiscard]] bool isActive() const override { return !films_.empty(); }
    [[nodiscard]] Text status(int pane) const override;
    [[nodiscard]] std::span<const Point> path(int pane) const override;

protected:
    using FleetFilms = std::vector<std::shared_ptr<FleetFilm>>;

    /// The robots at their starts.
    [[nodiscard]] std::shared_ptr<FleetFilm> still(const Text& title, const Text& status = {}) const;
    void show(FleetFilms films, bool growing = false);
    void clear();
    [[nodiscard]] const FleetFilms& films() const { return films_; }

    const Document* document_;
    Player* player_;

private:
    void showLook();

    FleetFilms films_;
    FleetLook look_;
    std::optional<Point> selected_;
    bool isGrowing_ = false;
};

} // namespace wayfront
