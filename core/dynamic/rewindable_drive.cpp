#include "core/dynamic/rewindable_drive.h"

#include <algorithm>

namespace wayfront {

RewindableDrive::RewindableDrive(const World& world, DriveOptions options)
    : firstWorld_(world), options_(options), drive_(std::make_unique<Drive>(world, options, true)) {}

DriveSnapshot RewindableDrive::advance(const Progress& progress) {
    ++tick_;
    return snapshotOf(drive_->advance(progress), progress);
}

DriveSnapshot RewindableDrive::revise(int tick, World world, const Progress& progress) {
    if (tick < tick_) {
        rewindTo(tick, progress);
    }
    revisions_.push_back({tick, world});
    judge_.reset();
    return snapshotOf(drive_->reconsider(std::move(world), progress), progress);
}

/// A drive cannot step back, but the same calls give the same drive.
void RewindableDrive::rewindTo(int tick, const Progress& progress) {
    std::erase_if(revisions_, [tick](const Revision& revision) { return revision.tick > tick; });
    drive_ = std::make_unique<Drive>(firstWorld_, options_, true);
    auto revision = revisions_.begin();
    for (int replayed = 0; replayed <= tick; ++replayed) {
        progress.check();
        drive_->advance(progress);
        for (; revision != revisions_.end() && revision->tick == replayed; ++revision) {
            drive_->reconsider(revision->world, progress);
        }
    }
    tick_ = tick;
    plan_ = std::make_shared<std::vector<Point>>(drive_->plan());
    planReached_ = 0;
}

DriveSnapshot RewindableDrive::snapshotOf(Tick tick, const Progress& progress) {
    constexpr std::size_t kLookAhead = 8;
    constexpr std::size_t kMostTouched = 500000;
    const auto ahead = std::span(*plan_).subspan(planReached_);
    const auto near = ahead.first(std::min(kLookAhead, ahead.size()));
    if (const auto here = std::ranges::find(near, tick.robot); here != near.end()) {
        planReached_ += here - near.begin();
    }
    if (tick.decision.replanned) {
        std::vector<Point> plan = drive_->plan();
        if (!std::ranges::equal(plan, std::span(*plan_).subspan(planReached_))) {
            plan_ = std::make_shared<std::vector<Point>>(std::move(plan));
            planReached_ = 0;
        }
    }
    std::vector<Cell>& touched = tick.decision.touched;
    touched.resize(std::min(touched.size(), kMostTouched));
    touched.shrink_to_fit();
    const std::optional<Ending> ending = judge_.judge(*drive_, tick, progress);
    const Situation& known = drive_->situation();
    const bool showsMargin = options_.sensorRange == 0 && drive_->world().map.rules.radius > 0;
    return {std::move(tick), showsMargin ? known.still : drive_->world().map.grid,
            known.goal,      plan_,
            planReached_,    ending};
}

} // namespace wayfront
