#pragma once

#include "core/grid/map.h"

#include <vector>

namespace wayfront {

/// What a robot has seen of a map. It takes what it has not seen for floor, or in a building for
/// stairs, since a stair may be anywhere.
class Sensor {
public:
    /// With a range of 0, the whole map is known at all times.
    Sensor(const Map& map, int range);

    /// Learns every cell in range that no wall hides, and all that bear on the next step. Returns
    /// those that were seen for the first time. In a building, floors hide the other levels.
    std::vector<Point> look(const Map& world, Point robot);

    [[nodiscard]] const Grid& known() const { return known_; }

private:
    int range_;
    Grid known_;
    std::vector<bool> seen_;
};

} // namespace wayfront
