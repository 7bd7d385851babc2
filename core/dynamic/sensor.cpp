#include "core/dynamic/sensor.h"

#include "core/grid/footprint.h"

#include <cmath>

namespace wayfront {
namespace {

bool isHidden(const Grid& grid, Point from, Point offset) {
    const int length = std::max(std::abs(offset.x), std::abs(offset.y));
    const auto share = [length](int whole, int step) {
        return ((2 * whole * step) + (whole < 0 ? -length : length)) / (2 * length);
    };
    for (int step = 1; step < length; ++step) {
        if (grid.at(from + Point{share(offset.x, step), share(offset.y, step)}) == kWall) {
            return true;
        }
    }
    return false;
}

} // namespace

Sensor::Sensor(Size size, int range) : range_(range), known_(size), seen_(range > 0 ? size.area() : 0) {}

std::vector<Point> Sensor::look(const Map& world, Point robot) {
    std::vector<Point> fresh;
    if (range_ == 0) {
        known_ = world.grid;
        return fresh;
    }
    const int feel = 1 + Footprint(world.rules.radius).reach();
    const Rect touching = Rect::around(robot, feel);
    const Rect area = Rect::around(robot, std::max(feel, range_)).clippedTo(Rect::of(known_.size()));
    for (int y = area.top; y < area.bottom; ++y) {
        for (int x = area.left; x < area.right; ++x) {
            const Point cell{x, y};
            auto seen = seen_[(y * known_.width()) + x];
            if (seen && known_.at(cell) == world.grid.at(cell)) {
                continue;
            }
            const bool inRange = squaredLength(cell - robot) <= std::int64_t{range_} * (range_ + 1);
            if (touching.contains(cell) || (inRange && !isHidden(world.grid, robot, cell - robot))) {
                known_.set(cell, world.grid.at(cell));
                if (!seen) {
                    fresh.push_back(cell);
                }
                seen = true;
            }
        }
    }
    return fresh;
}

} // namespace wayfront
