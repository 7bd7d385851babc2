#include "ui/playback/search_runner.h"

#include "ui/render/difference_film.h"

namespace wayfront {
namespace {

constexpr std::chrono::milliseconds kQuickSolve(30);

} // namespace

SearchRunner::SearchRunner(Activity& activity, const Document& document, Player& player)
    : activity_(&activity), document_(&document), player_(&player), job_(activity) {
    connect(&job_, &Job::abandoned, this, &SearchRunner::abandoned);
    connect(&document, &Document::replaced, this, [this] { difference_.reset(); });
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
    dropRuns();
    Q_EMIT runsChanged();
}

void SearchRunner::dropRuns() {
    activity_->discard(runs_);
    standings_.clear();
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
    const bool isSameMap = std::exchange(map_, document_->map()) == document_->map();
    Request request{map_,      activePanes(document_->setup()), shading_, difference(),
                    heldStep_, isSameMap ? runs_ : Runs()};
    sinceRequest_.start();
    job_.start(
        tr("Solving"),
        [this, request = std::move(request)](Progress& progress) { return work(request, progress); },
        [this](Result result) { show(std::move(result)); });
    if (isQuick_) {
        job_.settle(kQuickSolve);
    }
    if (job_.isBusy()) {
        isQuick_ = false;
        Films waiting = stillsFor(document_->setup());
        waiting.resize(difference() ? 1 : waiting.size());
        dropRuns();
        player_->show(std::move(waiting), true);
        Q_EMIT runsChanged();
    }
}

std::shared_ptr<const Run> SearchRunner::runFor(const SearchOptions& options, const Request& request,
                                                const Progress& progress) {
    for (const auto& run : request.known) {
        if (run && run->query().options == options && run->shading() == request.shading) {
            return run;
        }
    }
    return std::make_shared<const Run>(solver_, Query{*request.map.start, *request.map.goal, options},
                                       request.shading, progress);
}

SearchRunner::Result SearchRunner::work(const Request& request, const Progress& progress) {
    constexpr int kSlice = 1 << 20;
    solver_.setMap(request.map.grid, request.map.rules);
    Result result;
    std::vector<Text> refusals(request.panes.size());
    for (std::size_t pane = 0; pane < request.panes.size(); ++pane) {
        try {
            const Run& run = *result.runs.emplace_back(runFor(request.panes[pane], request, progress));
            result.standings.emplace_back(run.query().options, run.solution(), run.verdict());
        } catch (const InputError& refusal) {
            refusals[pane] = Text::tr("Cannot run: %1").arg(refusal.text());
            result.runs.emplace_back();
        }
    }
    const Runs& runs = result.runs;
    if (const auto pair = request.difference; pair && runs[pair->first] && runs[pair->second]) {
        result.films = {std::make_shared<DifferenceFilm>(runs[pair->first], runs[pair->second])};
    } else {
        for (std::size_t pane = 0; pane < runs.size(); ++pane) {
            result.films.push_back(runs[pane] ? std::make_shared<SearchFilm>(runs[pane])
                                              : std::make_shared<Film>(refusals[pane]));
        }
    }
    for (const auto& film : result.films) {
        while (!film->hasReached(request.step)) {
            progress.check();
            film->approach(request.step, kSlice);
        }
    }
    return result;
}

void SearchRunner::show(Result result) {
    constexpr double kUsualSeconds = 6;
    constexpr double kSlowestSuggested = 12;
    isQuick_ = sinceRequest_.elapsed() <= kQuickSolve.count();
    dropRuns();
    runs_ = std::move(result.runs);
    standings_ = std::move(result.standings);
    player_->show(std::move(result.films));
    player_->suggestSpeed(std::max(kSlowestSuggested, player_->length() / kUsualSeconds));
    if (std::exchange(playsNextResult_, false)) {
        player_->play();
    }
    Q_EMIT runsChanged();
}

} // namespace wayfront
