#include "ui/modes/field/field_runner.h"

namespace wayfront {

FieldRunner::FieldRunner(Activity& activity, const Document& document, Player& player)
    : document_(&document), player_(&player), job_(activity) {
    connect(&job_, &Job::abandoned, this, &FieldRunner::abandoned);
}

void FieldRunner::start(bool /*playing*/, int /*step*/) {
    constexpr std::chrono::milliseconds kQuick(30);
    const bool wasQuick = !job_.isBusy();
    isActive_ = true;
    film_.reset();
    const auto work = [map = document_->map(), goals = document_->project().goalAndWaypoints()](
                          Progress& progress) -> std::shared_ptr<Film> {
        try {
            return std::make_shared<FieldFilm>(
                std::make_shared<const FlowField>(map.grid, map.rules, goals, progress), map.start);
        } catch (const InputError& refusal) {
            return std::make_shared<Film>(Text::tr("Cannot run: %1").arg(refusal.text()));
        }
    };
    job_.start(tr("Solving"), work, [this](const std::shared_ptr<Film>& film) {
        film_ = std::dynamic_pointer_cast<FieldFilm>(film);
        player_->show({film});
    });
    if (wasQuick) {
        job_.deliverWithin(kQuick);
    }
    if (job_.isBusy()) {
        player_->show(stills(), true);
    }
}

void FieldRunner::refresh() {
    if (isActive_) {
        start(false, 0);
    }
}

void FieldRunner::stop() {
    isActive_ = false;
    job_.stop();
    film_.reset();
}

Text FieldRunner::status(int /*pane*/) const {
    if (!film_) {
        return {};
    }
    const Text reach = Text::tr("%1 cells can reach a goal").arg(film_->field().reachableCells());
    const std::optional<double> cost = film_->field().distanceAt(*document_->map().start);
    return cost ? Text::tr("%1; from the start, at a cost of %2").arg(reach).arg(*cost)
                : Text::tr("%1, but not the start").arg(reach);
}

} // namespace wayfront
