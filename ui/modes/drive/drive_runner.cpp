#include "ui/modes/drive/drive_runner.h"

#include <QDeadlineTimer>

#include <expected>
#include <ranges>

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

std::vector<DriveOptions> DriveRunner::pilots() const {
    const DriveOptions& chosen = document_->setup().drive;
    std::vector<DriveOptions> pilots;
    for (const auto& pilot : pilotTable()) {
        if (usesAllPilots_ || pilot.id == chosen.pilot) {
            pilots.push_back({pilot.id, chosen.sensorRange});
        }
    }
    return pilots;
}

Films DriveRunner::stills() const {
    const auto still = [](const DriveOptions& each) {
        return std::make_shared<Film>(rowOf(pilotTable(), each.pilot).label);
    };
    return pilots() | std::views::transform(still) | std::ranges::to<Films>();
}

Text DriveRunner::status(int pane) const {
    return pane < std::ssize(films_) ? Text::tr("Robot: %1").arg(films_[pane]->status()) : Text();
}

std::span<const Point> DriveRunner::path(int pane) const {
    return pane < std::ssize(films_) ? films_[pane]->trail() : std::span<const Point>();
}

void DriveRunner::start(bool playing, int tick) {
    stop();
    active_ = true;
    pilots_ = pilots();
    editedBytes_ = 0;
    world_ = currentWorld();
    drives_ = std::make_shared<Drives>();
    player_->show(stills(), true);
    const Size size = world_.map.grid.size();
    player_->suggestSpeed(std::max(6.0, (size.width + size.height) / 12.0));
    playing ? player_->play() : player_->pause();
    job_.start(
        tr("Planning"),
        [drives = drives_, world = world_, pilots = pilots_](Progress& progress) {
            std::expected<std::vector<std::shared_ptr<DriveFilm>>, Text> films;
            try {
                for (const DriveOptions& pilot : pilots) {
                    films->push_back(std::make_shared<DriveFilm>(
                        pilot, drives->emplace_back(world, pilot).advance(progress)));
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
    job_.deliverWithin(kTickPatience);
}

void DriveRunner::refresh() {
    if (!active_) {
        return;
    }
    // Every past world is kept, for rewinding.
    constexpr std::size_t kMostEditedBytes = std::size_t{256} << 20;
    const Map& map = document_->map();
    if (editedBytes_ > kMostEditedBytes || pilots_ != pilots() || map.grid.size() != world_.map.grid.size() ||
        map.rules != world_.map.rules || map.start != world_.map.start) {
        start(player_->isPlaying(), 0);
    } else if (currentWorld() != world_) {
        isEdited_ = true;
        proceed();
        job_.deliverWithin(kTickPatience);
    }
}

void DriveRunner::stop() {
    active_ = false;
    isEdited_ = false;
    job_.stop();
    activity_->discard(films_);
    activity_->discard(drives_);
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
        [drives = drives_, tick, world = world_](Progress& progress) {
            Snapshots snapshots;
            for (RewindableDrive& drive : *drives) {
                snapshots.push_back(drive.revise(tick, world, progress));
            }
            return snapshots;
        },
        [this, tick](Snapshots snapshots) {
            for (std::size_t i = 0; i < films_.size(); ++i) {
                films_[i]->revise(tick, std::move(snapshots[i]));
            }
            player_->restartClock();
            announce();
        });
}

void DriveRunner::extend() {
    job_.start(
        tr("Driving"),
        [drives = drives_, count = wanted_ - films_.front()->length()](Progress& progress) {
            std::vector<Snapshots> ticks;
            const QDeadlineTimer deadline(25);
            do {
                Snapshots& snapshots = ticks.emplace_back();
                for (RewindableDrive& drive : *drives) {
                    snapshots.push_back(drive.advance(progress));
                }
            } while (std::ssize(ticks) < count && !deadline.hasExpired() &&
                     !std::ranges::all_of(ticks.back(), [](const DriveSnapshot& snapshot) {
                         return snapshot.ending.has_value();
                     }));
            return ticks;
        },
        [this](std::vector<Snapshots> ticks) {
            // Ticks that were made before an edit would show the robot in a world that is gone.
            for (Snapshots& snapshots : isEdited_ ? std::span<Snapshots>() : ticks) {
                for (std::size_t i = 0; i < films_.size(); ++i) {
                    films_[i]->append(std::move(snapshots[i]));
                }
            }
            announce();
        });
}

} // namespace wayfront
