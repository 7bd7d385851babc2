#pragma once

#include "core/base/random.h"
#include "core/dynamic/drive_options.h"
#include "core/grid/map.h"

#include <vector>

namespace wayfront {

/// The moving obstacles of a drive. Each takes at most one straight step a tick, and never enters
/// a blocked cell, another obstacle's or the robot's. One that is held up waits, then turns round.
class Traffic {
public:
    /// Obstacles that were already there keep their places. A new one enters once its first cell is
    /// vacant, and one that is walled over leaves until then.
    void setMovers(const std::vector<Mover>& movers, const Map& map, Point robot);
    void advance(const Map& map, Point robot);

    /// Of the obstacles that are on the map.
    [[nodiscard]] std::vector<Point> positions() const;

private:
    struct Vehicle {
        Mover mover;
        Random random;
        std::vector<Point> route; ///< Of a patrol.
        std::optional<Point> position{};
        int index = 0;   ///< Into the route.
        int heading = 1; ///< 1 or −1 along a route; a Direction for a wanderer.
        int heldUp = 0;
    };

    [[nodiscard]] bool isVacant(Point cell, const Map& map, Point robot) const;
    void place(Vehicle& vehicle, std::optional<Point> cell);
    void patrol(Vehicle& vehicle, const Map& map, Point robot);
    void wander(Vehicle& vehicle, const Map& map, Point robot);

    std::vector<Vehicle> vehicles_;
    std::vector<bool> occupied_;
    Size size_;
};

} // namespace wayfront
