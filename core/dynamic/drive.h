#pragma once

#include "core/dynamic/sensor.h"
#include "core/dynamic/steering.h"
#include "core/dynamic/traffic.h"
#include "core/dynamic/trodden.h"
#include "core/grid/inflation.h"
#include "core/search/solver.h"

namespace wayfront {

/// The true state of things, which the robot may know only in part. The map has both endpoints.
struct World {
    Map map;
    std::vector<Mover> movers{};
    friend bool operator==(const World&, const World&) = default;
};

enum class DriveStatus : std::uint8_t {
    Driving,
    Yielding, ///< Waiting for a moving obstacle.
    NoPath,   ///< Waiting for the map to change.
    Arrived,
};

struct DriveTotals {
    double cost = 0;
    int replans = 0; ///< Not counting the first plan.
    std::int64_t expanded = 0;
    std::int64_t expandedFromScratch = 0; ///< By A* at each of the same plans; only if watched.
};

/// The moment at which the robot has decided and not yet moved.
struct Tick {
    Point robot;
    DriveStatus status = DriveStatus::Driving;
    Decision decision;
    std::vector<Point> movers;
    std::vector<Point> newlySeen;
    DriveTotals totals;
};

/// A robot on its way to the goal, one cell a tick. It plans round the moving obstacles that are
/// near; those further off will have moved by the time it gets there. The same calls always give
/// the same drive. After Cancelled, the drive is of no use.
class Drive {
public:
    /// A watched drive also reports the cells that it touches, and what A* would have expanded.
    /// Throws an InputError if an endpoint is missing or off the map, or the start is blocked.
    Drive(World world, DriveOptions options, bool watched = false);

    /// Takes effect at the next tick. The size and the rules must stay; the start is ignored.
    void setWorld(World world);
    /// Makes the moves that were last decided, if any, and decides again. The first call is tick 0.
    Tick advance(const Progress& progress = {});

    /// Decides the last tick again in a changed world, before anything has moved.
    Tick reconsider(World world, const Progress& progress = {});

    [[nodiscard]] const World& world() const { return world_; }
    /// What the last decision was made on.
    [[nodiscard]] const Situation& situation() const { return situation_; }
    /// See Steering::plan().
    [[nodiscard]] std::vector<Point> plan() const;

private:
    void move();
    Tick decide(const Progress& progress);
    void assess(const std::vector<Point>& movers);
    Decision steer(const Progress& progress);
    bool backOut(const Progress& progress);
    bool manoeuvre(const Progress& progress);
    [[nodiscard]] bool wouldPace(Point next);
    [[nodiscard]] int expandedFromScratch(const Progress& progress);

    World world_;
    std::optional<World> nextWorld_;
    Pilot pilot_;
    bool watched_;
    std::unique_ptr<Steering> steering_; ///< Null until it is needed, and while a script is followed.
    std::vector<Point> script_; ///< The robot's cell at each tick from now, while it backs out or manoeuvres.
    Grid scriptedOn_;
    Trodden trodden_;
    int ticksHeldUp_ = 0;
    int jams_ = 0; ///< Since the robot was last on new ground with no obstacle near.
    Sensor sensor_;
    Inflation inflation_;
    Traffic traffic_;
    Solver scratch_;
    Situation situation_;
    std::optional<Point> next_;
    std::optional<Point> previous_;
    DriveTotals totals_;
    int decisions_ = 0;
    int ticksSinceTraffic_ = 2;
    int hesitation_ = 0;
    int reversals_ = 0;
};

} // namespace wayfront
