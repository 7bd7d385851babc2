#pragma once

#include "core/base/random.h"
#include "core/dynamic/drive_options.h"
#include "core/grid/map.h"

#include <memory>
#include <unordered_set>
#include <vector>

namespace wayfront {

/// The robot's last step, which is none if both are the same.
struct RobotStep {
    Point from;
    Point to;
};

/// The moving obstacles of a drive. Each takes at most one straight step a tick, on its own level. It never
/// enters a blocked cell or another obstacle's, nor comes within the robot's radius of the robot's last step.
/// One that is held up waits, then turns round.
class Traffic {
public:
    /// Obstacles that were already there keep their places. A new one enters once its first cell is
    /// vacant, and one that is walled over leaves until then.
    void setMovers(const std::vector<Mover>& movers, const Map& map, RobotStep robot);
    void advance(const Map& map, RobotStep robot);

    /// Of the obstacles that are on the map.
    [[nodiscard]] std::vector<Point> positions() const;

    /// The `most` obstacles that are nearest to a cell, by themselves.
    [[nodiscard]] Traffic nearest(Point cell, std::size_t most) const;
    /// A hash of all that decides how they will move.
    [[nodiscard]] std::uint64_t fingerprint() const;

private:
    struct Vehicle {
        Mover mover;
        Random random;
        std::shared_ptr<const std::vector<Point>> route; ///< Null for a wanderer.
        std::optional<Point> position{};
        int index = 0;   ///< Into the route.
        int heading = 1; ///< 1 or −1 along a route; a Direction for a wanderer.
        int heldUp = 0;
    };

    [[nodiscard]] bool isVacant(Point cell, const Map& map, RobotStep robot) const;
    void place(Vehicle& vehicle, std::optional<Point> cell);
    void patrol(Vehicle& vehicle, const Map& map, RobotStep robot);
    void wander(Vehicle& vehicle, const Map& map, RobotStep robot);

    std::vector<Vehicle> vehicles_;
    std::unordered_set<std::int64_t> occupied_;
};

} // namespace wayfront
