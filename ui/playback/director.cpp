#include "ui/playback/director.h"

#include "ui/render/carving_film.h"

namespace wayfront {

Director::Director(Activity& activity, Document& document, Player& player)
    : document_(&document),
      player_(&player),
      searches_(activity, document, player),
      drives_(activity, document, player),
      generating_(activity) {
    connect(&document, &Document::replaced, this, [this] {
        generating_.stop();
        clear();
    });
    connect(&document, &Document::mapChanged, this, &Director::follow);
    connect(&document, &Document::setupChanged, this, &Director::follow);
    connect(&searches_, &SearchRunner::abandoned, this, &Director::clear);
    connect(&drives_, &DriveRunner::abandoned, this, &Director::clear);
    clear();
}

void Director::follow() {
    if (!hasResult() || drives_.isActive() != document_->setup().driving) {
        clear();
    } else {
        searches_.refresh();
        drives_.refresh();
    }
}

void Director::clear() {
    searches_.stop();
    drives_.stop();
    player_->show(stillsFor(document_->setup()));
}

void Director::solve() {
    start(true, 0);
}

void Director::start(bool playing, int step) {
    clear();
    document_->setup().driving ? drives_.start(playing, step) : searches_.start(playing, step);
}

void Director::generate(const MazeOptions& options) {
    constexpr double kCarvingSeconds = 1.5;
    constexpr std::chrono::milliseconds kPatience(20);
    generating_.start(
        tr("Generating"),
        [options](Progress& progress) {
            const auto trace = std::make_shared<Trace>();
            Map map = wayfront::generate(options, progress, trace.get());
            return std::pair(std::move(map), std::make_shared<CarvingFilm>(options, trace));
        },
        [this](std::pair<Map, std::shared_ptr<CarvingFilm>> made) {
            clear();
            made.first.rules.moves = document_->map().rules.moves;
            document_->replaceMap(tr("Generate"), std::move(made.first));
            player_->show({made.second});
            player_->suggestSpeed(std::max(1.0, player_->length() / kCarvingSeconds));
            player_->play();
        });
    generating_.settle(kPatience);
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
