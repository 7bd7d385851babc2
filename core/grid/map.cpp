#include "core/grid/map.h"

#include <cmath>

namespace wayfront {

Vector2 WorldFrame::toCells(WorldPoint point, Size mapSize) const {
    const Vector2 offset{(point.x - origin.x) / resolution, (point.y - origin.y) / resolution};
    const Vector2 along{std::cos(yaw), std::sin(yaw)};
    return {dot(along, offset) - 0.5, mapSize.height - 0.5 - cross(along, offset)};
}

WorldPoint WorldFrame::toWorld(Vector2 place, Size mapSize) const {
    const double along = (place.x + 0.5) * resolution;
    const double up = (mapSize.height - place.y - 0.5) * resolution;
    return {origin.x + (along * std::cos(yaw)) - (up * std::sin(yaw)),
            origin.y + (along * std::sin(yaw)) + (up * std::cos(yaw))};
}

void requireStandable(const Grid& grid, const Rules& rules, Point point, const Text& role) {
    const auto fault = [&](const Text& text) {
        return text.arg(role).arg(toString(point, grid.size()) +
                                  (grid.hasLevels() || point.z != 0 ? " (x,y,z)" : " (x,y)"));
    };
    if (!grid.contains(point)) {
        throw InputError(fault(Text::tr("%1 %2 is off the %3 map")).arg(toString(grid.size())));
    }
    const Tile tile = grid.at(point);
    if (tile == kMargin) {
        throw InputError(fault(Text::tr("%1 %2 is within the robot's radius of a wall or an unknown cell")));
    }
    if (tile == kWall) {
        throw InputError(fault(Text::tr("%1 %2 is on a wall")));
    }
    if (rules.costOf(tile) == 0) {
        throw InputError(fault(Text::tr("%1 %2 is on an unknown cell")));
    }
}

void requireEndpoints(const Grid& grid, const Rules& rules, std::optional<Point> start,
                      std::optional<Point> goal) {
    if (start) {
        requireStandable(grid, rules, *start, Text::tr("start"));
    }
    if (goal) {
        requireStandable(grid, rules, *goal, Text::tr("goal"));
    }
}

} // namespace wayfront
