#include "ui/modes/solve/debugger.h"

namespace wayfront {

Debugger::Debugger(Activity& activity, const SearchRunner& searches, const Selection& selection,
                   Player& player)
    : searches_(&searches),
      selection_(&selection),
      player_(&player),
      findingStops_(activity),
      findingCell_(activity) {
    connect(&selection, &Selection::breakpointsChanged, this, &Debugger::updateStops);
    connect(&searches, &SearchRunner::runsChanged, this, &Debugger::updateStops);
    connect(&searches, &SearchRunner::runsChanged, &findingCell_, &Job::stop);
    connect(&findingStops_, &Job::abandoned, this, [this] { player_->setStops(std::vector<int>()); });
}

void Debugger::runToNextKey() {
    if (const auto run = searches_->runIn(selection_->pane());
        run && player_->target() < run->history().lastStep()) {
        player_->seek(run->history().nextKeyStep(player_->target()));
    }
}

void Debugger::findSteps(Job& job, Runs runs, std::vector<Point> cells,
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
    job.deliverWithin(kPatience);
}

void Debugger::runToCell() {
    const std::optional<Point> target = selection_->cell();
    const auto run = searches_->runIn(selection_->pane());
    if (!run || !target) {
        Q_EMIT missedCell();
        return;
    }
    findSteps(findingCell_, {run}, {*target}, [this](const std::vector<int>& steps) {
        if (steps.empty()) {
            Q_EMIT missedCell();
        } else {
            const auto next = std::ranges::upper_bound(steps, player_->target());
            player_->seek(next != steps.end() ? *next : steps.front());
        }
    });
}

void Debugger::updateStops() {
    if (selection_->breakpoints().empty() || searches_->runs().empty()) {
        findingStops_.stop();
        player_->setStops(std::vector<int>());
    } else {
        player_->setStops(std::nullopt);
        findSteps(findingStops_, searches_->runs(), selection_->breakpoints(),
                  [this](std::vector<int> stops) { player_->setStops(std::move(stops)); });
    }
}

} // namespace wayfront
