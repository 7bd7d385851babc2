#pragma once

#include "core/dynamic/drive.h"

namespace wayfront {

enum class Ending : std::uint8_t { Arrived, NoPath, Stuck };

/// Tells when a drive that nobody interferes with has nothing more to show.
class EndingJudge {
public:
    /// Call with each tick, just after the drive has made it.
    std::optional<Ending> judge(const Drive& drive, const Tick& tick, const Progress& progress = {});
    /// Call when the world changes.
    void reset() { *this = {}; }

private:
    Trodden trodden_;
    int ticksOnOldGround_ = 0;
};

/// Applies before the robot leaves the cell that it is in at `tick`.
struct TimedChange {
    int tick = 0;
    Point cell;
    Tile tile = kWall;
};

constexpr int kLastChangeTick = 1000000;

struct Simulation {
    Ending ending = Ending::Arrived;
    std::vector<Point> path; ///< The robot's cell at tick 0, 1, …
    DriveTotals totals;
};

/// Drives to the end. Changes at one tick apply in the order given. Throws InputError and Cancelled.
Simulation simulate(World world, DriveOptions options, const std::vector<TimedChange>& changes,
                    const Progress& progress = {});

} // namespace wayfront
