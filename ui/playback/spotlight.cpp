#include "ui/playback/spotlight.h"

namespace wayfront {

Spotlight::Spotlight(Activity& activity, const Document& document, const SearchRunner& searches,
                     Player& player)
    : document_(&document),
      searches_(&searches),
      player_(&player),
      findingStops_(activity),
      findingCell_(activity) {
    connect(&document, &Document::replaced, this, [this] {
        breakpoints_.clear();
        hovered_.reset();
        select(std::nullopt);
    });
    connect(&searches, &SearchRunner::runsChanged, this, &Spotlight::updateStops);
    connect(&searches, &SearchRunner::runsChanged, &findingCell_, &Job::stop);
    connect(&findingStops_, &Job::abandoned, this, [this] { player_->setStops(std::vector<int>()); });
}

std::optional<Point> Spotlight::onMap(std::optional<Point> cell) const {
    return cell && document_->map().grid.contains(*cell) ? cell : std::nullopt;
}

int Spotlight::pane() const {
    return pane_ < std::ssize(activePanes(document_->setup())) ? pane_ : 0;
}

const Run* Spotlight::run() const {
    return pane() < std::ssize(searches_->runs()) ? searches_->runs()[pane()].get() : nullptr;
}

void Spotlight::hover(std::optional<Point> cell) {
    if (std::exchange(hovered_, cell) != cell) {
        Q_EMIT changed();
    }
}

void Spotlight::select(std::optional<Point> cell) {
    selected_ = cell;
    Q_EMIT changed();
}

void Spotlight::choosePane(int pane) {
    if (std::exchange(pane_, pane) != pane) {
        Q_EMIT paneChanged();
    }
}

void Spotlight::toggleBreakpoint() {
    if (const std::optional<Point> target = cell()) {
        if (std::erase(breakpoints_, *target) == 0) {
            breakpoints_.push_back(*target);
        }
        updateStops();
        Q_EMIT changed();
    }
}

void Spotlight::findSteps(Job& job, Runs runs, std::vector<Point> cells,
                          const std::function<void(std::vector<int>)>& done) {
    constexpr std::chrono::milliseconds kPatience(10);
    job.start(
        {},
        [runs = std::move(runs), cells = std::move(cells)](Progress& progress) {
            std::vector<int> steps;
            for (const auto& run : runs) {
                progress.check();
                if (run) {
                    std::ranges::copy(stepsBeginningAt(run->trace(), cells), std::back_inserter(steps));
                }
            }
            std::ranges::sort(steps);
            return steps;
        },
        done);
    job.settle(kPatience);
}

void Spotlight::runToCell() {
    const std::optional<Point> target = cell();
    if (run() == nullptr || !target) {
        Q_EMIT missedCell();
        return;
    }
    findSteps(findingCell_, {searches_->runs()[pane()]}, {*target}, [this](const std::vector<int>& steps) {
        if (steps.empty()) {
            Q_EMIT missedCell();
        } else {
            const auto next = std::ranges::upper_bound(steps, player_->target());
            player_->seek(next != steps.end() ? *next : steps.front());
        }
    });
}

void Spotlight::updateStops() {
    if (breakpoints_.empty() || searches_->runs().empty()) {
        findingStops_.stop();
        player_->setStops(std::vector<int>());
    } else {
        player_->setStops(std::nullopt);
        findSteps(findingStops_, searches_->runs(), breakpoints_,
                  [this](std::vector<int> stops) { player_->setStops(std::move(stops)); });
    }
}

} // namespace wayfront
