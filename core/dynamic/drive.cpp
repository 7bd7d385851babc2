#include "core/dynamic/drive.h"

#include "core/dynamic/manoeuvre.h"
#include "core/dynamic/way_out.h"
#include "core/grid/cost.h"

namespace wayfront {

Drive::Drive(World world, DriveOptions options, bool watched)
    : world_(std::move(world)),
      pilot_(options.pilot),
      watched_(watched),

      sensor_(world_.map, options.sensorRange) {
    const Map& map = world_.map;
    if (!map.start || !map.goal) {
        throw InputError(Text::tr("a drive needs a start and a goal"));
    }
    // A blocked goal may yet be cleared.
    requireEndpoints(map.grid, map.rules, map.start, map.grid.contains(*map.goal) ? std::nullopt : map.goal);
    requireEndpoints(inflation_.update(map.grid, map.rules), map.rules, map.start, std::nullopt);
    situation_.rules = map.rules;
    situation_.robot = *map.start;
    traffic_.setMovers(world_.movers, map, {situation_.robot, situation_.robot});
}

void Drive::setWorld(World world) {
    nextWorld_ = std::move(world);
}

void Drive::move() {
    const Point from = situation_.robot;
    if (next_) {
        const Cost step = kStepCosts[directionOf(*next_ - situation_.robot)];
        totals_.cost += toLength(step * situation_.rules.costOf(sensor_.known().at(*next_)));
        previous_ = std::exchange(situation_.robot, *next_);
    }
    if (!script_.empty()) {
        script_.erase(script_.begin());
    }
    traffic_.advance(world_.map, {from, situation_.robot});
}

void Drive::assess(const std::vector<Point>& movers) {
    constexpr int kTrafficRange = 4;
    if (const Point goal = world_.map.goal.value_or(situation_.goal);
        std::exchange(situation_.goal, goal) != goal) {
        scriptedOn_ = {};
        trodden_ = {};
    }
    situation_.still = inflation_.update(sensor_.known(), situation_.rules);
    const int reach = Footprint(situation_.rules).reach();
    // A wall that is dropped on a small robot closes behind it. A larger one backs out.
    if (reach == 0 && !isStandable(situation_.still, situation_.rules, situation_.robot)) {
        situation_.still.set(situation_.robot, kFloor);
    }
    situation_.crowded = situation_.still;
    situation_.nearby.clear();
    const Rect near = Rect::around(situation_.robot, kTrafficRange + reach,
                                   isVolume(situation_.rules.moves) ? kTrafficRange + reach : 1);
    for (const Point mover : movers) {
        if (near.contains(mover)) {
            situation_.nearby.push_back(mover);
            addObstacle(situation_.crowded, situation_.rules, mover);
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

/// Returns whether that took a new script.
bool Drive::backOut(const Progress& progress) {
    const bool isNew = std::exchange(scriptedOn_, situation_.crowded) != situation_.crowded || steering_;
    if (isNew) {
        script_ = findWayOut(situation_, progress);
    }
    return isNew;
}

/// Pilots take moving obstacles for walls, which is not enough where one must be let by or waited
/// for. Returns whether that took a new script.
bool Drive::manoeuvre(const Progress& progress) {
    constexpr int kPatience = 8;
    constexpr int kMostDoublings = 5;
    if (script_.size() > 1 && scriptedOn_ == situation_.still &&
        (script_[1] == situation_.robot ||
         contains(legalStepsAt(situation_.crowded, situation_.rules, situation_.robot),
                  directionOf(script_[1] - situation_.robot)))) {
        return false;
    }
    script_.clear();
    if (!world_.movers.empty() && trodden_.enter(situation_.robot, world_.map.grid.size())) {
        ticksHeldUp_ = 0;
        jams_ *= static_cast<int>(!situation_.nearby.empty());
    } else if (const int patience = kPatience << std::min(jams_, kMostDoublings);
               !situation_.nearby.empty() && ++ticksHeldUp_ >= patience) {
        ticksHeldUp_ = 0;
        ++jams_;
        scriptedOn_ = situation_.still;
        script_ = findManoeuvre(situation_, world_.map, traffic_,
                                patience + kPatience + (2 * Footprint(situation_.rules).reach()), progress);
    }
    return !script_.empty();
}

std::vector<Point> Drive::plan() const {
    std::vector<Point> cells = steering_ ? steering_->plan() : script_;
    cells.erase(std::ranges::unique(cells).begin(), cells.end());
    return cells;
}

Decision Drive::steer(const Progress& progress) {
    const bool isInMargin = !isStandable(situation_.crowded, situation_.rules, situation_.robot);
    const bool isNewScript = isInMargin ? backOut(progress) : manoeuvre(progress);
    if (isInMargin || !script_.empty()) {
        steering_.reset(); // It would lose track of the robot.
        const bool moves = !script_.empty() && script_[1] != situation_.robot;
        return {.next = moves ? std::optional(script_[1]) : std::nullopt,
                .hasPath = !script_.empty(),
                .replanned = isNewScript};
    }
    if (!steering_) {
        steering_ = makeSteering(pilot_, watched_);
    }
    Decision decision = steering_->decide(situation_, progress);
    if (decision.next && wouldPace(*decision.next)) {
        decision.next.reset();
    }
    if (decision.replanned && watched_) {
        totals_.expandedFromScratch +=
            pilot_ == Pilot::AStar ? decision.expanded : expandedFromScratch(progress);
    }
    return decision;
}

int Drive::expandedFromScratch(const Progress& progress) {
    if (!isStandable(situation_.crowded, situation_.rules, situation_.goal)) {
        return 0;
    }
    scratch_.setMap(situation_.crowded, situation_.rules, Margin::Marked);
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
        traffic_.setMovers(world_.movers, world_.map, {situation_.robot, situation_.robot});
    }
    Tick tick;
    tick.robot = situation_.robot;
    tick.movers = traffic_.positions();
    tick.newlySeen = sensor_.look(world_.map, tick.robot);
    assess(tick.movers);
    if (tick.robot == situation_.goal) {
        script_.clear();
        tick.status = DriveStatus::Arrived;
    } else {
        const Decision& decision = tick.decision = steer(progress);
        if (!decision.next) {
            tick.status =
                decision.hasPath || !situation_.nearby.empty() ? DriveStatus::Yielding : DriveStatus::NoPath;
        }
        totals_.replans += static_cast<int>(decision.replanned && decisions_ > 1);
        totals_.expanded += decision.expanded;
    }
    next_ = tick.decision.next;
    tick.totals = totals_;
    return tick;
}

} // namespace wayfront
