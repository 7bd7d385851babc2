#include "ui/modes/fleet/fleet_runner.h"

#include "ui/modes/fleet/plan_film.h"

namespace wayfront {

FleetRunner::FleetRunner(const Document& document, Player& player, Selection& selection)
    : document_(&document), player_(&player) {
    connect(&selection, &Selection::changed, this, [this, &selection] {
        if (const std::optional<Point> cell = selection.selected();
            std::exchange(selected_, cell) != cell && cell && isActive()) {
            look_.chosenRobot =
                films_[std::min<std::size_t>(selection.pane(), films_.size() - 1)]->robotAt(*cell);
            if (look_.chosenRobot >= 0) {
                selection.select(std::nullopt); // The robot will move on.
            }
            showLook();
        }
    });
}

void FleetRunner::showHeat(bool shown) {
    look_.showsHeat = shown;
    if (isActive()) {
        show(films_, isGrowing_); // The legend changes too.
    }
}

Text FleetRunner::status(int pane) const {
    if (document_->project().robots.empty() && player_->length() == 0) {
        return Text::tr("Drag from a start to a goal to place a robot, or press Scatter");
    }
    return pane < std::ssize(films_) ? films_[pane]->status() : Text::tr("Press F5 to plan");
}

std::span<const Point> FleetRunner::path(int pane) const {
    return pane < std::ssize(films_) ? films_[pane]->chosenPath() : std::span<const Point>();
}

std::shared_ptr<FleetFilm> FleetRunner::still(const Text& title, const Text& status) const {
    return std::make_shared<PlanFilm>(
        PlanFilm::Content{title, status, document_->map().grid.size(), document_->project().robots});
}

void FleetRunner::show(FleetFilms films, bool growing) {
    films_ = std::move(films);
    isGrowing_ = growing;
    for (const auto& film : films_) {
        film->setLook(look_);
    }
    player_->show({films_.begin(), films_.end()}, growing);
}

void FleetRunner::showLook() {
    for (const auto& film : films_) {
        film->setLook(look_);
    }
    player_->filmsGrew(isGrowing_);
}

void FleetRunner::clear() {
    films_.clear();
    look_.chosenRobot = -1;
}

} // namespace wayfront
