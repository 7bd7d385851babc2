#pragma once

#include "core/grid/shapes.h"
#include "core/ros/messages.h"

#include <unordered_map>

namespace wayfront::ros {

/// Throws an InputError.
Map mapOf(const GridMessage& grid);
/// As a message holds it.
std::vector<std::uint8_t> occupancyOf(const Grid& grid);

/// The walls of one map as cells of another, by their places in the world. Both have a frame.
Shape wallsOn(const Map& onto, const Map& from);

/// What scans have hit and not yet seen to be gone, as a point in the world for each cell.
class ScanHits {
public:
    /// `sensor` is where the scan's frame lies in the world. What it hits within `body` of the robot is the
    /// robot. Returns whether other cells are hit now. Throws an InputError.
    bool take(const ScanMessage& scan, const Transform& sensor, const Map& map, WorldPoint robot,
              double body);
    /// For a map with other cells.
    void moveTo(const Map& map);

    void markOn(Grid& grid) const;
    /// Those of the last scan.
    [[nodiscard]] const std::vector<WorldPoint>& latest() const { return latest_; }

private:
    struct Hit {
        Point cell;
        Vector3 point;
    };

    void add(const Map& map, const Vector3& point);

    std::unordered_map<std::size_t, Hit> hits_;
    std::vector<WorldPoint> latest_;
};

} // namespace wayfront::ros
