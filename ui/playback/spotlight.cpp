#include "ui/playback/spotlight.h"

namespace wayfront {

Spotlight::Spotlight(const Document& document, const SearchRunner& searches, Player& player)
    : document_(&document), searches_(&searches), player_(&player) {
    connect(&document, &Document::replaced, this, [this] {
        breakpoints_.clear();
        hovered_.reset();
        select(std::nullopt);
    });
    connect(&searches, &SearchRunner::runsChanged, this, &Spotlight::updateStops);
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

bool Spotlight::runToCell() {
    const std::optional<Point> target = cell();
    const std::vector<int> steps = run() != nullptr && target
                                       ? stepsBeginningAt(run()->trace(), std::array{*target})
                                       : std::vector<int>();
    if (steps.empty()) {
        return false;
    }
    const auto next = std::ranges::upper_bound(steps, player_->target());
    player_->seek(next != steps.end() ? *next : steps.front());
    return true;
}

void Spotlight::updateStops() {
    std::vector<int> stops;
    for (const auto& run : searches_->runs()) {
        if (run && !breakpoints_.empty()) {
            std::ranges::copy(stepsBeginningAt(run->trace(), breakpoints_), std::back_inserter(stops));
        }
    }
    std::ranges::sort(stops);
    player_->setStops(std::move(stops));
}

} // namespace wayfront
