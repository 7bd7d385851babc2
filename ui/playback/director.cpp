#include "ui/playback/director.h"

#include "ui/render/carving_film.h"

namespace wayfront {

Director::Director(Activity& activity, Document& document, Player& player)
    : document_(&document), player_(&player) {
    connect(&document, &Document::replaced, this, &Director::clear);
    connect(&document, &Document::mapReplaced, this, &Director::clear);
    connect(&activity, &Activity::ranOutOfMemory, this, &Director::clear, Qt::QueuedConnection);
    connect(&document, &Document::mapChanged, this, &Director::follow);
}

void Director::use(Runner& runner) {
    if (Runner* last = std::exchange(runner_, &runner); last != nullptr && last != runner_) {
        last->stop();
    }
    connect(runner_, &Runner::abandoned, this, &Director::clear, Qt::UniqueConnection);
    paneCount_ = static_cast<int>(runner.stills().size());
    follow();
}

void Director::follow() {
    hasResult() ? runner_->refresh() : clear();
}

void Director::clear() {
    runner_->stop();
    player_->show(runner_->stills());
}

void Director::solve() {
    start(true, 0);
}

void Director::start(bool playing, int step) {
    clear();
    runner_->start(playing, step);
}

void Director::generate(const MazeOptions& options) {
    constexpr double kCarvingSeconds = 1.5;
    const auto carving = std::make_shared<Films>();
    document_->replaceMap(
        tr("Generate"),
        [options, carving](const Map& old, Progress& progress) {
            const auto trace = std::make_shared<Trace>();
            Map map = wayfront::generate(options, progress, trace.get());
            map.rules.moves = movesFor(options, old.rules.moves);
            carving->push_back(std::make_shared<CarvingFilm>(options, trace));
            return map;
        },
        [this, carving] {
            player_->show(std::move(*carving));
            player_->suggestSpeed(std::max(1.0, player_->length() / kCarvingSeconds));
            player_->play();
        });
}

void Director::togglePlaying() {
    if (player_->isPlaying()) {
        player_->pause();
    } else if (hasResult() || (isCarving() && !player_->isAtEnd())) {
        player_->play();
    } else {
        solve();
    }
}

void Director::stepBy(int steps) {
    if (steps > 0 && !hasResult() && player_->isAtEnd()) {
        start(false, steps);
    } else {
        player_->seek(
            static_cast<int>(std::min<std::int64_t>(std::int64_t{player_->target()} + steps, Player::kEnd)));
    }
}

} // namespace wayfront
