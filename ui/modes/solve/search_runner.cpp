#include "ui/modes/solve/search_runner.h"

#include "core/search/algorithms.h"
#include "core/study/explanation.h"

#include <ranges>

namespace wayfront {
namespace {

constexpr std::chrono::milliseconds kQuickSolve(30);

} // namespace

SearchRunner::SearchRunner(Activity& activity, const Document& document, Player& player)
    : activity_(&activity), document_(&document), player_(&player), job_(activity) {
    connect(&job_, &Job::abandoned, this, &SearchRunner::abandoned);
    connect(&document, &Document::replaced, this, [this] { pairing_.reset(); });
}

std::vector<SearchOptions> SearchRunner::panes() const {
    const std::vector<SearchOptions>& all = document_->setup().panes;
    return usesAllPanes_ ? all : std::vector{all.front()};
}

Films SearchRunner::stills() const {
    const auto still = [](const SearchOptions& pane) { return std::make_shared<Film>(describe(pane)); };
    return panes() | std::views::transform(still) | std::ranges::to<Films>();
}

std::shared_ptr<const Run> SearchRunner::runIn(int pane) const {
    return pane >= 0 && pane < std::ssize(runs_) ? runs_[pane] : nullptr;
}

Text SearchRunner::status(int pane) const {
    if (const TripRun* trip = tripIn(pane)) {
        return summaryOf(trip->plan, trip->verdict, map_.frame);
    }
    const auto run = runIn(pane);
    return run ? summaryOf(run->solution(), run->verdict(), map_.frame) : Text();
}

std::span<const Point> SearchRunner::path(int pane) const {
    if (const TripRun* trip = tripIn(pane)) {
        return trip->plan.solution.path;
    }
    const auto run = runIn(pane);
    return run ? run->solution().path : std::span<const Point>();
}

Curve SearchRunner::curve(int pane) const {
    return tripIn(pane) != nullptr ? tripIn(pane)->plan.curve : Curve();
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
    activity_->discard(trips_);
    results_.clear();
}

void SearchRunner::setShading(Shading shading) {
    shading_ = shading;
    refresh();
}

void SearchRunner::pair(std::optional<Pairing> pairing) {
    pairing_ = pairing;
    refresh();
}

std::optional<SearchRunner::Pairing> SearchRunner::pairing() const {
    return pairing_ && std::max(pairing_->first, pairing_->second) < std::ssize(panes()) ? pairing_
                                                                                         : std::nullopt;
}

void SearchRunner::solve() {
    const bool isSameMap = std::exchange(map_, document_->map()) == document_->map();
    Request request{map_,
                    document_->project().trip,
                    panes(),
                    shading_,
                    pairing(),
                    heldStep_,
                    isSameMap && std::ranges::count(trips_, nullptr) == std::ssize(trips_) ? runs_ : Runs()};
    sinceRequest_.start();
    job_.start(
        tr("Solving"),
        [this, request = std::move(request)](Progress& progress) { return work(request, progress); },
        [this](Result result) { show(std::move(result)); });
    if (isQuick_) {
        job_.deliverWithin(kQuickSolve);
    }
    if (job_.isBusy()) {
        isQuick_ = false;
        Films waiting = stills();
        waiting.resize(pairing() ? 1 : waiting.size());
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
    return std::make_shared<const Run>(
        router_.solver(), Query{*request.map.start, *request.map.goal, options}, request.shading, progress);
}

SearchRunner::Result SearchRunner::work(const Request& request, const Progress& progress) {
    constexpr int kSlice = 1 << 20;
    router_.setMap(request.map, request.trip.clearance);
    Result result;
    std::vector<Text> refusals(request.panes.size());
    for (std::size_t pane = 0; pane < request.panes.size(); ++pane) {
        std::shared_ptr<const TripRun>& trip = result.trips.emplace_back();
        try {
            if (request.trip != Trip()) {
                trip = std::make_shared<const TripRun>(router_, request.trip, request.panes[pane],
                                                       request.shading, progress);
                result.runs.push_back(trip->lastLeg);
                result.results.emplace_back(request.panes[pane], trip->plan.solution, trip->verdict);
                continue;
            }
            const Run& run = *result.runs.emplace_back(runFor(request.panes[pane], request, progress));
            result.results.emplace_back(run.query().options, run.solution(), run.verdict());
        } catch (const InputError& refusal) {
            refusals[pane] = Text::tr("Cannot run: %1").arg(refusal.text());
            result.runs.emplace_back();
        }
    }
    const Runs& runs = result.runs;
    if (const auto pair = request.pairing; pair && runs[pair->first] && runs[pair->second]) {
        result.films = {pair->makeFilm(runs[pair->first], runs[pair->second])};
    } else {
        for (std::size_t pane = 0; pane < runs.size(); ++pane) {
            result.films.push_back(runs[pane] ? std::make_shared<SearchFilm>(runs[pane], result.trips[pane])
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
    trips_ = std::move(result.trips);
    results_ = std::move(result.results);
    player_->show(std::move(result.films));
    player_->suggestSpeed(std::max(kSlowestSuggested, player_->length() / kUsualSeconds));
    if (std::exchange(playsNextResult_, false)) {
        player_->play();
    }
    Q_EMIT runsChanged();
}

} // namespace wayfront
