#include "ui/playback/search_runner.h"

#include "ui/render/difference_film.h"

namespace wayfront {
namespace {

constexpr std::chrono::milliseconds kQuickSolve(30);

} // namespace

std::vector<SearchOptions> activePanes(const Setup& setup) {
    return setup.comparing ? setup.panes : std::vector{setup.panes.front()};
}

SearchRunner::SearchRunner(Activity& activity, const Document& document, Player& player)
    : document_(&document), player_(&player), job_(activity) {
    connect(&job_, &Job::abandoned, this, &SearchRunner::abandoned);
}

void SearchRunner::start(bool playing, int step) {
    active_ = true;
    playsNextResult_ = playing;
    heldStep_ = step;
    solve();
}

void SearchRunner::refresh() {
    if (!active_) {
        return;
    }
    if (!job_.isBusy() && player_->length() > 0) {
        heldStep_ = player_->isAtEnd() ? Player::kEnd : player_->target();
    }
    solve();
}

void SearchRunner::stop() {
    active_ = false;
    job_.stop();
    runs_.clear();
    Q_EMIT runsChanged();
}

void SearchRunner::setShading(Shading shading) {
    shading_ = shading;
    refresh();
}

void SearchRunner::setDifference(std::optional<PanePair> panes) {
    difference_ = panes;
    refresh();
}

std::optional<SearchRunner::PanePair> SearchRunner::difference() const {
    const auto panes = std::ssize(activePanes(document_->setup()));
    return difference_ && std::max(difference_->first, difference_->second) < panes && panes > 1
               ? difference_
               : std::nullopt;
}

void SearchRunner::solve() {
    const Request request{document_->map(), activePanes(document_->setup()), shading_, difference(),
                          heldStep_};
    sinceRequest_.start();
    job_.start(
        tr("Solving"), [this, request](Progress& progress) { return work(request, progress); },
        [this](Result result) { show(std::move(result)); });
    if (isQuick_) {
        job_.settle(kQuickSolve);
    }
    if (job_.isBusy()) {
        isQuick_ = false;
        Films waiting;
        for (const SearchOptions& pane : request.panes) {
            waiting.push_back(std::make_shared<Film>(describe(pane)));
        }
        waiting.resize(request.difference ? 1 : waiting.size());
        runs_.clear();
        player_->show(std::move(waiting), true);
        Q_EMIT runsChanged();
    }
}

SearchRunner::Result SearchRunner::work(const Request& request, const Progress& progress) {
    constexpr int kSlice = 1 << 20;
    solver_.setMap(request.map.grid, request.map.rules);
    Result result;
    for (const SearchOptions& options : request.panes) {
        try {
            const Query query{*request.map.start, *request.map.goal, options};
            const auto run = std::make_shared<const Run>(solver_, query, request.shading, progress);
            result.films.push_back(std::make_shared<SearchFilm>(run));
            result.runs.push_back(run);
        } catch (const InputError& refusal) {
            result.films.push_back(std::make_shared<Film>(Text::tr("Cannot run: %1").arg(refusal.text())));
            result.runs.emplace_back();
        }
    }
    if (const auto pair = request.difference; pair && result.runs[pair->first] && result.runs[pair->second]) {
        result.films = {
            std::make_shared<DifferenceFilm>(result.runs[pair->first], result.runs[pair->second])};
    }
    for (const auto& film : result.films) {
        while (film->step() < std::min(request.step, film->length())) {
            progress.check();
            film->seek(std::min(request.step, film->step() + kSlice));
        }
    }
    return result;
}

void SearchRunner::show(Result result) {
    constexpr double kUsualSeconds = 6;
    constexpr double kSlowestSuggested = 12;
    isQuick_ = sinceRequest_.elapsed() <= kQuickSolve.count();
    runs_ = std::move(result.runs);
    player_->show(std::move(result.films));
    player_->suggestSpeed(std::max(kSlowestSuggested, player_->length() / kUsualSeconds));
    if (std::exchange(playsNextResult_, false)) {
        player_->play();
    }
    Q_EMIT runsChanged();
}

} // namespace wayfront
