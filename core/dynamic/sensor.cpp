#include "core/dynamic/sensor.h"

#include "core/grid/footprint.h"

#include <cmath>

namespace wayfront {
namespace {

bool isHidden(const Grid& grid, Point from, Point offset) {
    const int length = std::max({std::abs(offset.x), std::abs(offset.y), std::abs(offset.z)});
    const auto share = [length](int whole, int step) {
        return ((2 * whole * step) + (whole < 0 ? -length : length)) / (2 * length);
    };
    for (int step = 1; step < length; ++step) {
        if (grid.at(from + Point{share(offset.x, step), share(offset.y, step), share(offset.z, step)}) ==
            kWall) {
            return true;
        }
    }
    return false;
}

} // namespace

Sensor::Sensor(const Map& map, int range)
    : range_(range),
      known_(map.grid.size(), map.grid.hasLevels() && !isVolume(map.rules.moves) ? kStair : kFloor),
      seen_(range > 0 ? map.grid.size().volume() : 0) {}

std::vector<Point> Sensor::look(const Map& world, Point robot) {
    std::vector<Point> fresh;
    if (range_ == 0) {
        known_ = world.grid;
        return fresh;
    }
    const bool seesLevels = isVolume(world.rules.moves);
    const Rect whole = Rect::of(known_.size());
    const Rect touching =
        Footprint(world.rules)
            .around(Rect::around(robot, 1, static_cast<int>(seesLevels || world.grid.at(robot) == kStair)));
    const Rect inView = Rect::around(robot, range_, seesLevels ? range_ : 0);
    touching.united(inView).clippedTo(whole).forEachCell([&](Point cell) {
        auto seen = seen_[whole.indexOf(cell)];
        if (seen && known_.at(cell) == world.grid.at(cell)) {
            return;
        }
        const bool inRange =
            inView.contains(cell) && squaredLength(cell - robot) <= std::int64_t{range_} * (range_ + 1);
        if (touching.contains(cell) || (inRange && !isHidden(world.grid, robot, cell - robot))) {
            known_.set(cell, world.grid.at(cell));
            if (!seen) {
                fresh.push_back(cell);
            }
            seen = true;
        }
    });
    return fresh;
}

} // namespace wayfront
