#include "core/dynamic/drive.h"

#include "core/grid/cost.h"

namespace wayfront {

Drive::Drive(World world, DriveOptions options, bool watched)
    : world_(std::move(world)),
      pilot_(options.pilot),
      watched_(watched),
      navigator_(makeNavigator(options.pilot, watched)),
      sensor_(world_.map.grid.size(), options.sensorRange) {
    const Map& map = world_.map;
    if (!map.start || !map.goal) {
        throw InputError(Text::tr("a drive needs a start and a goal"));
    }
    // A blocked goal may yet be cleared.
    requireEndpoints(map.grid, map.rules, map.start, map.grid.contains(*map.goal) ? std::nullopt : map.goal);
    situation_.rules = {map.rules.moves, 0, map.rules.crossUnknown};
    situation_.robot = *map.start;
    traffic_.setMovers(world_.movers, map, situation_.robot);
}

void Drive::setWorld(World world) {
    nextWorld_ = std::move(world);
}

void Drive::move() {
    if (next_) {
        const Cost step = kStepCosts[directionOf(*next_ - situation_.robot)];
        totals_.cost += toLength(step * situation_.rules.costOf(situation_.crowded.at(*next_)));
        previous_ = std::exchange(situation_.robot, *next_);
    }
    traffic_.advance(world_.map, situation_.robot);
}

void Drive::assess(const std::vector<Point>& movers) {
    constexpr int kTrafficRange = 4;
    situation_.goal = world_.map.goal.value_or(situation_.goal);
    situation_.still = inflation_.update(sensor_.known(), world_.map.rules.radius);
    // A wall that is dropped on the robot closes behind it.
    if (!isStandable(situation_.still, situation_.rules, situation_.robot)) {
        situation_.still.set(situation_.robot, kFloor);
    }
    situation_.crowded = situation_.still;
    situation_.nearby.clear();
    const Rect near = Rect::spanning(situation_.robot, situation_.robot).grown(kTrafficRange);
    for (const Point mover : movers) {
        if (near.contains(mover)) {
            situation_.nearby.push_back(mover);
            situation_.crowded.set(mover, kWall);
        }
    }
    ticksSinceTraffic_ = situation_.nearby.empty() ? ticksSinceTraffic_ + 1 : 0;
}

/// An obstacle that comes and goes can make each of two ways the shortest in turn. Before it turns
/// back for one, the robot waits, and for a different time on each occasion to break the rhythm.
bool Drive::wouldPace(Point next) {
    constexpr int kLeastWait = 3;
    constexpr int kWaitSpread = 7;
    if (next == previous_ && ticksSinceTraffic_ < 2 &&
        ++hesitation_ <= kLeastWait + (reversals_ % kWaitSpread)) {
        return true;
    }
    reversals_ += static_cast<int>(next == previous_);
    hesitation_ = 0;
    return false;
}

int Drive::expandedFromScratch(const Progress& progress) {
    if (!isStandable(situation_.crowded, situation_.rules, situation_.goal)) {
        return 0;
    }
    scratch_.setMap(situation_.crowded, situation_.rules);
    return scratch_.measure({situation_.robot, situation_.goal}, progress).expanded;
}

Tick Drive::advance(const Progress& progress) {
    if (decisions_ > 0) {
        move();
    }
    return decide(progress);
}

Tick Drive::reconsider(World world, const Progress& progress) {
    setWorld(std::move(world));
    return decide(progress);
}

Tick Drive::decide(const Progress& progress) {
    ++decisions_;
    if (nextWorld_) {
        world_ = *std::exchange(nextWorld_, std::nullopt);
        traffic_.setMovers(world_.movers, world_.map, situation_.robot);
    }
    Tick tick;
    tick.robot = situation_.robot;
    tick.movers = traffic_.positions();
    tick.newlySeen = sensor_.look(world_.map, tick.robot);
    assess(tick.movers);
    if (tick.robot == situation_.goal) {
        tick.status = DriveStatus::Arrived;
    } else {
        Decision& decision = tick.decision = navigator_->decide(situation_, progress);
        if (decision.next && wouldPace(*decision.next)) {
            decision.next.reset();
        }
        if (!decision.next) {
            tick.status =
                decision.hasPath || !situation_.nearby.empty() ? DriveStatus::Yielding : DriveStatus::NoPath;
        }
        totals_.replans += static_cast<int>(decision.replanned && decisions_ > 1);
        totals_.expanded += decision.expanded;
        if (decision.replanned && watched_) {
            totals_.expandedFromScratch +=
                pilot_ == Pilot::AStar ? decision.expanded : expandedFromScratch(progress);
        }
    }
    next_ = tick.decision.next;
    tick.totals = totals_;
    return tick;
}

} // namespace wayfront
