#include "ui/playback/drive_runner.h"

#include <QDeadlineTimer>

#include <expected>

namespace wayfront {
namespace {

constexpr std::chrono::milliseconds kTickPatience(6);

} // namespace

DriveRunner::DriveRunner(Activity& activity, const Document& document, Player& player)
    : activity_(&activity), document_(&document), player_(&player), job_(activity) {
    connect(&job_, &Job::abandoned, this, &DriveRunner::abandoned);
    connect(&player, &Player::changed, this, [this] { wanted_ = 0; });
    connect(&player, &Player::wanted, this, [this](int tick) {
        wanted_ = tick;
        proceed();
    });
}

void DriveRunner::start(bool playing, int tick) {
    stop();
    active_ = true;
    pilots_ = activePilots(document_->setup());
    editedBytes_ = 0;
    world_ = currentWorld();
    journeys_ = std::make_shared<Journeys>();
    player_->show(stillsFor(document_->setup()), true);
    const Size size = world_.map.grid.size();
    player_->suggestSpeed(std::max(6.0, (size.width + size.height) / 12.0));
    playing ? player_->play() : player_->pause();
    job_.start(
        tr("Planning"),
        [journeys = journeys_, world = world_, pilots = pilots_](Progress& progress) {
            std::expected<std::vector<std::shared_ptr<DriveFilm>>, Text> films;
            try {
                for (const DriveOptions& pilot : pilots) {
                    films->push_back(std::make_shared<DriveFilm>(
                        pilot, journeys->emplace_back(world, pilot).advance(progress)));
                }
            } catch (const InputError& refusal) {
                films = std::unexpected(Text::tr("Cannot run: %1").arg(refusal.text()));
            }
            return films;
        },
        [this, tick](std::expected<std::vector<std::shared_ptr<DriveFilm>>, Text> films) {
            if (!films) {
                player_->show(
                    Films(std::exchange(pilots_, {}).size(), std::make_shared<Film>(films.error())));
                return;
            }
            films_ = std::move(*films);
            player_->show({films_.begin(), films_.end()}, true);
            showField(showsField_);
            if (tick > 0) {
                player_->seek(tick);
            }
        });
    job_.settle(kTickPatience);
}

void DriveRunner::refresh() {
    if (!active_) {
        return;
    }
    constexpr std::size_t kMostEditedBytes = std::size_t{256}
                                             << 20; // Every past world is kept, for rewinding.
    const Map& map = document_->map();
    if (editedBytes_ > kMostEditedBytes || pilots_ != activePilots(document_->setup()) ||
        map.grid.size() != world_.map.grid.size() || map.rules != world_.map.rules ||
        map.start != world_.map.start) {
        start(player_->isPlaying());
    } else if (currentWorld() != world_) {
        isEdited_ = true;
        proceed();
        job_.settle(kTickPatience);
    }
}

void DriveRunner::stop() {
    active_ = false;
    isEdited_ = false;
    job_.stop();
    activity_->discard(films_);
    activity_->discard(journeys_);
}

void DriveRunner::showField(bool shown) {
    showsField_ = shown;
    for (const auto& film : films_) {
        film->showField(shown);
    }
    if (!films_.empty()) {
        announce();
    }
}

void DriveRunner::announce() {
    // A robot that waits for a way to open keeps the clock running, so that it goes on when one does.
    const auto isOver = [](const auto& film) { return film->ending() == Ending::Arrived; };
    player_->filmsGrew(!std::ranges::all_of(films_, isOver));
    proceed();
}

void DriveRunner::proceed() {
    if (films_.empty() || job_.isBusy()) {
        return;
    }
    if (isEdited_) {
        revise();
    } else if (wanted_ > films_.front()->length() &&
               !std::ranges::all_of(films_, [](const auto& film) { return film->ending().has_value(); })) {
        extend();
    }
}

void DriveRunner::revise() {
    isEdited_ = false;
    const World before = std::exchange(world_, currentWorld());
    editedBytes_ += world_.map.grid.bytesApartFrom(before.map.grid) +
                    (pilots_.size() * std::span(world_.movers).size_bytes());
    const int tick = player_->step();
    job_.start(
        tr("Replanning"),
        [journeys = journeys_, tick, world = world_](Progress& progress) {
            Frames frames;
            for (Journey& journey : *journeys) {
                frames.push_back(journey.revise(tick, world, progress));
            }
            return frames;
        },
        [this, tick](Frames frames) {
            for (std::size_t i = 0; i < films_.size(); ++i) {
                films_[i]->revise(tick, std::move(frames[i]));
            }
            player_->restartClock();
            announce();
        });
}

void DriveRunner::extend() {
    job_.start(
        tr("Driving"),
        [journeys = journeys_, count = wanted_ - films_.front()->length()](Progress& progress) {
            std::vector<Frames> ticks;
            const QDeadlineTimer deadline(25);
            do {
                Frames& frames = ticks.emplace_back();
                for (Journey& journey : *journeys) {
                    frames.push_back(journey.advance(progress));
                }
            } while (std::ssize(ticks) < count && !deadline.hasExpired() &&
                     !std::ranges::all_of(ticks.back(),
                                          [](const Frame& frame) { return frame.ending.has_value(); }));
            return ticks;
        },
        [this](std::vector<Frames> ticks) {
            // Ticks that were made before an edit would show the robot in a world that is gone.
            for (Frames& frames : isEdited_ ? std::span<Frames>() : ticks) {
                for (std::size_t i = 0; i < films_.size(); ++i) {
                    films_[i]->append(std::move(frames[i]));
                }
            }
            announce();
        });
}

} // namespace wayfront
