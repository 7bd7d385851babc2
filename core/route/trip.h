#pragma once

#include "core/grid/map.h"

#include <vector>

namespace wayfront {

/// Where in its cell a robot stands, and how it faces in the world if that matters.
struct Stance {
    Vector2 offset{}; ///< From the centre.
    std::optional<double> yaw{};

    friend bool operator==(const Stance&, const Stance&) = default;
};

struct Stop {
    Point cell;
    Stance stance{};

    friend bool operator==(const Stop&, const Stop&) = default;

    /// At a point in the world.
    static Stop at(const Map& map, WorldPoint point, std::optional<double> yaw = {}) {
        const Vector2 place = map.frame.value_or(WorldFrame()).toCells(point, map.grid.size());
        return {place.cell(), {place - Vector2::of(place.cell()), yaw}};
    }

    [[nodiscard]] Vector2 place() const { return Vector2::of(cell) + stance.offset; }
};

/// What a real robot asks of a path beyond the map's start and goal. Lengths are in cells.
struct Trip {
    static constexpr int kMostVias = 1000;

    Stance start{};
    Stance goal{};
    std::vector<Stop> vias{}; ///< Visited in order.
    double clearance = 0; ///< A cell is dearer if the robot there has less room than this. Up to kMaxRadius.
    bool smooth = false;
    double spacing =
        0; ///< The most between two poses. 0 is a cell if it is smooth, and otherwise as they come.

    friend bool operator==(const Trip&, const Trip&) = default;
};

/// In the world; empty if both are in the same place, or the map has no frame.
inline std::optional<double> yawTowards(const Map& map, Point from, Point to) {
    const Vector2 direction = Vector2::of(to - from);
    return map.frame && direction != Vector2() ? std::optional(map.frame->yawOf(direction)) : std::nullopt;
}

} // namespace wayfront
