#include "core/dynamic/simulation.h"

#include <map>

namespace wayfront {
namespace {

bool hasPathWithoutTraffic(const Situation& situation, const Progress& progress) {
    Solver solver;
    solver.setMap(situation.still, situation.rules, Margin::Marked);
    return isStandable(situation.still, situation.rules, situation.goal) &&
           isStandable(situation.still, situation.rules, situation.robot) &&
           solver.measure({situation.robot, situation.goal}, progress).found();
}

} // namespace

std::optional<Ending> EndingJudge::judge(const Drive& drive, const Tick& tick, const Progress& progress) {
    if (tick.status == DriveStatus::Arrived) {
        return Ending::Arrived;
    }
    if (tick.status == DriveStatus::NoPath) {
        return Ending::NoPath;
    }
    const Size size = drive.world().map.grid.size();
    ticksOnOldGround_ = trodden_.enter(tick.robot, size) ? 0 : ticksOnOldGround_ + 1;
    // Long enough to back out of all that it has explored, and to sit out a patrol across the map.
    if (ticksOnOldGround_ <= (4 * (trodden_.count() + size.width + size.height + size.levels - 1)) + 200) {
        return std::nullopt;
    }
    return hasPathWithoutTraffic(drive.situation(), progress) ? Ending::Stuck : Ending::NoPath;
}

Simulation simulate(World world, DriveOptions options, const std::vector<TimedChange>& changes,
                    const Progress& progress) {
    std::multimap<int, TimedChange> byTick;
    for (const TimedChange& change : changes) {
        if (change.tick < 0 || change.tick > kLastChangeTick) {
            throw InputError(Text::tr("a change must be at a tick from 0 to %1").arg(kLastChangeTick));
        }
        if (!world.map.grid.contains(change.cell)) {
            requireStandable(world.map.grid, world.map.rules, change.cell, Text::tr("the change at"));
        }
        byTick.emplace(change.tick, change);
    }

    Drive drive(world, options);
    EndingJudge judge;
    Simulation result;
    for (auto pending = byTick.begin();;) {
        progress.check();
        const auto due = pending;
        for (; pending != byTick.end() && pending->first == std::ssize(result.path); ++pending) {
            world.map.grid.set(pending->second.cell, pending->second.tile);
        }
        if (pending != due) {
            drive.setWorld(world);
            judge.reset();
        }
        const Tick tick = drive.advance(progress);
        result.path.push_back(tick.robot);
        result.totals = tick.totals;
        if (pending == byTick.end() || tick.status == DriveStatus::Arrived) {
            if (const std::optional<Ending> ending = judge.judge(drive, tick, progress)) {
                result.ending = *ending;
                return result;
            }
        }
    }
}

} // namespace wayfront
