#include "ui/modes/fleet/delivery_runner.h"

#include <QDeadlineTimer>

#include <expected>

namespace wayfront {

DeliveryRunner::DeliveryRunner(Activity& activity, const Document& document, Player& player,
                               Selection& selection)
    : FleetRunner(document, player, selection), job_(activity) {
    connect(&job_, &Job::abandoned, this, &DeliveryRunner::abandoned);
    // To glide, robots need the tick after the one that is shown.
    connect(&player, &Player::changed, this, [this] {
        wanted_ = player_->isPlaying() ? player_->target() + 2 : 0;
        extend();
    });
    connect(&player, &Player::wanted, this, [this](int tick) {
        constexpr int kLongestJump = 100; // There is no end to go to.
        if (film_ && tick == Player::kEnd) {
            player_->seek(film_->length() + kLongestJump);
        } else {
            wanted_ = std::max(wanted_, tick);
            extend();
        }
    });
}

void DeliveryRunner::start(bool playing, int tick) {
    stop();
    map_ = document_->map();
    fleet_ = document_->project().robots;
    try {
        requireValid(map_, fleet_);
    } catch (const InputError& refusal) {
        show({still(title(), Text::tr("Cannot run: %1").arg(refusal.text()))});
        return;
    }
    if (fleet_.empty()) {
        show({still(title())});
        return;
    }
    film_ = std::make_shared<DeliveryFilm>(
        map_.grid.size(), std::deque{DeliveryFilm::Tick{std::make_shared<const Fleet>(fleet_)}});
    deliveries_ = std::make_shared<std::optional<Deliveries>>();
    show({film_}, true);
    player_->suggestSpeed(8);
    playing ? player_->play() : player_->seek(tick);
}

void DeliveryRunner::refresh() {
    const Map& map = document_->map();
    const Fleet& fleet = document_->project().robots;
    if (!isActive() || (map == map_ && fleet == fleet_)) {
        return;
    }
    // A wall may have moved a robot's first start or goal, which matters no longer.
    if (!film_ || map == map_ || fleet.size() != fleet_.size() || map.grid.size() != map_.grid.size()) {
        start(player_->isPlaying() || !film_, 0);
        return;
    }
    map_ = map;
    fleet_ = fleet;
    job_.stop();
    deliveries_ = std::make_shared<std::optional<Deliveries>>();
    film_->cutShort();
    player_->restartClock();
    player_->filmsGrew(true);
}

void DeliveryRunner::stop() {
    job_.stop();
    film_.reset();
    deliveries_ = nullptr;
    clear();
}

void DeliveryRunner::extend() {
    using Ticks = std::expected<std::vector<DeliveryFilm::Tick>, Text>;
    if (!film_ || job_.isBusy() || wanted_ <= film_->length()) {
        return;
    }
    const auto work = [deliveries = deliveries_, map = map_, last = film_->last(), tick = film_->length(),
                       wanted = wanted_](Progress& progress) -> Ticks {
        try {
            if (!*deliveries) {
                deliveries->emplace(map, *last.robots, tick, progress);
            }
        } catch (const InputError& refusal) {
            return std::unexpected(Text::tr("Cannot run: %1").arg(refusal.text()));
        }
        constexpr int kMostAtOnce = 200;
        Ticks ticks;
        const QDeadlineTimer deadline(15);
        for (std::int64_t total = last.deliveries;
             ticks->empty() ||
             (std::ssize(*ticks) < std::min(wanted - tick, kMostAtOnce) && !deadline.hasExpired());) {
            total += (*deliveries)->advance(progress);
            ticks->push_back({std::make_shared<const Fleet>((*deliveries)->robots()), total});
        }
        return ticks;
    };
    job_.start(tr("Driving"), work, [this](Ticks ticks) {
        if (!ticks) {
            film_.reset();
            show({still(title(), ticks.error())});
            return;
        }
        for (DeliveryFilm::Tick& tick : *ticks) {
            film_->append(std::move(tick));
        }
        player_->filmsGrew(true);
    });
}

} // namespace wayfront
