#include "ui/modes/fleet/plan_runner.h"

#include "ui/modes/fleet/plan_film.h"

namespace wayfront {

PlanRunner::PlanRunner(Activity& activity, const Document& document, Player& player, Selection& selection)
    : FleetRunner(document, player, selection), job_(activity) {
    poll_.setInterval(40);
    connect(&poll_, &QTimer::timeout, this, &PlanRunner::collect);
    connect(&job_, &Job::abandoned, this, [this] {
        finish();
        if (player_->length() == 0) {
            Q_EMIT abandoned();
        }
    });
}

std::vector<FleetPane> PlanRunner::wantedPanes() const {
    const FleetSetup& setup = document_->setup().fleet;
    if (!usesAllSolvers_) {
        return {{setup}};
    }
    std::vector<FleetPane> panes;
    for (const FleetSolverInfo& solver : fleetSolverTable()) {
        panes.push_back({{FleetShow::Together, solver.id, setup.seconds}, true});
    }
    panes.push_back({{FleetShow::Alone}, true});
    return panes;
}

Films PlanRunner::stills() const {
    return {std::from_range, wantedPanes() | std::views::transform([this](const FleetPane& pane) {
                                 return still(pane.title());
                             })};
}

std::shared_ptr<const FleetPlan> PlanRunner::validPlan(int pane) const {
    const auto* film =
        pane < std::ssize(films()) ? dynamic_cast<const PlanFilm*>(films()[pane].get()) : nullptr;
    return film != nullptr && film->content().faults.empty() ? film->content().plan : nullptr;
}

void PlanRunner::start(bool playing, int tick) {
    stop();
    playsWhenDone_ = playing;
    tick_ = tick;
    plan();
}

void PlanRunner::showFile(std::shared_ptr<const PlanFile> file, const Text& name) {
    stop();
    file_ = std::move(file);
    fileName_ = name;
    playsWhenDone_ = false;
    tick_ = 0;
    plan();
}

void PlanRunner::refresh() {
    const bool isSameTask = fleet_ == document_->project().robots && panes_ == wantedPanes();
    if (!isActive() || (isSameTask && map_ == document_->map())) {
        return;
    }
    file_ = isSameTask ? file_ : nullptr;
    playsWhenDone_ = player_->isPlaying() || (playsWhenDone_ && job_.isBusy());
    if (player_->length() > 0) {
        tick_ = player_->isAtEnd() && !playsWhenDone_ ? Player::kEnd : player_->step();
    }
    tick_ = isSameTask ? tick_ : 0;
    plan();
}

void PlanRunner::stop() {
    job_.stop();
    poll_.stop();
    file_.reset();
    clear();
    history_.clear();
    Q_EMIT historyChanged();
}

void PlanRunner::plan() {
    map_ = document_->map();
    fleet_ = document_->project().robots;
    panes_ = wantedPanes();
    history_.clear();
    outbox_ = std::make_shared<Outbox>();
    outbox_->films.resize(panes_.size());
    show({std::from_range,
          panes_ | std::views::transform([this](const FleetPane& pane) { return still(pane.title()); })});
    const auto work = [outbox = outbox_, map = map_, fleet = fleet_, panes = panes_, file = file_,
                       name = fileName_](Progress& progress) {
        for (std::size_t index = 0; index < panes.size(); ++index) {
            const auto post = [&](std::shared_ptr<FleetFilm> film, const FleetResult* result) {
                const std::scoped_lock lock(outbox->mutex);
                outbox->films[index] = std::move(film);
                if (index == 0 && result != nullptr && result->plan) {
                    outbox->history.emplace_back(result->seconds, result->plan->sumOfCosts());
                    outbox->lowerBound = result->lowerBound;
                }
            };
            if (file && index == 0) {
                post(filmOfFile(*file, name, map), nullptr);
            } else if (!fleet.empty()) {
                fillPane(panes[index], map, fleet, progress, post);
            }
        }
        return true;
    };
    job_.start(tr("Planning"), work, [this](bool /*done*/) { finish(); });
    poll_.start();
    job_.deliverWithin(std::chrono::milliseconds(15));
}

void PlanRunner::collect() {
    FleetFilms newest = films();
    {
        const std::scoped_lock lock(outbox_->mutex);
        for (auto&& [shown, made] : std::views::zip(newest, outbox_->films)) {
            shown = made ? std::exchange(made, nullptr) : shown;
        }
        history_ = outbox_->history;
        lowerBound_ = outbox_->lowerBound;
    }
    if (newest == films()) {
        return;
    }
    const bool wasPlaying = player_->isPlaying();
    const int tick = player_->length() > 0 ? player_->target() : tick_;
    for (const auto& film : newest) {
        film->seek(tick);
    }
    show(std::move(newest));
    const bool showsNodes = panes_.front().setup.show == FleetShow::CbsSteps;
    player_->suggestSpeed(showsNodes ? 1 : std::max(3.0, player_->length() / 20.0));
    playsWhenDone_ = playsWhenDone_ && !showsNodes && !wasPlaying;
    Q_EMIT historyChanged();
}

void PlanRunner::finish() {
    poll_.stop();
    collect();
    const auto* film = dynamic_cast<const PlanFilm*>(films().front().get());
    if (file_ && film != nullptr && !film->content().faults.empty()) {
        player_->seek(film->content().faults.front().tick);
    } else if (playsWhenDone_ && player_->length() > 0) {
        player_->play();
    }
}

} // namespace wayfront
