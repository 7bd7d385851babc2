#pragma once

#include "core/grid/grid.h"
#include "core/grid/moves.h"
#include "core/grid/vector2.h"

#include <numbers>
#include <optional>

namespace wayfront {

constexpr double kMaxRadius = 250;

/// How the traveller may move.
struct Rules {
    Moves moves = Moves::Four;
    double radius = 0;         ///< In cells, up to kMaxRadius; see Footprint.
    bool crossUnknown = false; ///< Whether unknown cells count as floor.

    friend bool operator==(const Rules&, const Rules&) = default;

    /// What it costs to enter a tile; 0 if it is blocked.
    [[nodiscard]] constexpr Tile costOf(Tile tile) const {
        const Tile otherwise = tile == kStair || (tile == kUnknown && crossUnknown) ? kFloor : kWall;
        return tile <= kMaxCost ? tile : otherwise;
    }
    /// Whether the step from one tile to another straight above or below it is legal.
    [[nodiscard]] constexpr bool joins(Tile one, Tile other) const {
        return isVolume(moves) ? costOf(one) != 0 && costOf(other) != 0 : one == kStair && other == kStair;
    }
    /// Whether the robot must keep off a tile.
    [[nodiscard]] constexpr bool isObstacle(Tile tile) const {
        return tile == kWall || (tile == kUnknown && !crossUnknown);
    }
};

/// A position in metres, with y pointing up.
struct WorldPoint {
    double x = 0;
    double y = 0;
    friend bool operator==(WorldPoint, WorldPoint) = default;
};

/// The same with a heading, in radians anticlockwise from the x axis.
struct Pose {
    WorldPoint position;
    double yaw = 0;

    friend bool operator==(const Pose&, const Pose&) = default;
};

/// Where a map lies in the world, as ROS defines it.
struct WorldFrame {
    double resolution = 1; ///< Metres per cell.
    WorldPoint origin;     ///< Of the lower left corner.
    double yaw = 0;        ///< Radians, anticlockwise about the origin.

    friend bool operator==(const WorldFrame&, const WorldFrame&) = default;
    [[nodiscard]] WorldPoint centreOf(Point cell, Size mapSize) const {
        return toWorld(Vector2::of(cell), mapSize);
    }
    [[nodiscard]] WorldPoint toWorld(Vector2 place, Size mapSize) const;
    [[nodiscard]] Vector2 toCells(WorldPoint point, Size mapSize) const;
    /// The yaw of a direction on the grid.
    [[nodiscard]] double yawOf(Vector2 direction) const {
        return std::remainder(yaw + std::atan2(-direction.y, direction.x), 2 * std::numbers::pi);
    }
    [[nodiscard]] Vector2 directionOf(double worldYaw) const {
        return {std::cos(worldYaw - yaw), -std::sin(worldYaw - yaw)};
    }
};

/// A pathfinding problem. Some file formats name no endpoints.
struct Map {
    Grid grid;
    std::optional<Point> start{};
    std::optional<Point> goal{};
    Rules rules{};
    std::optional<WorldFrame> frame{};

    friend bool operator==(const Map&, const Map&) = default;
};

/// Whether a point is on the grid and not blocked.
inline bool isStandable(const Grid& grid, const Rules& rules, Point point) {
    return grid.contains(point) && rules.costOf(grid.at(point)) != 0;
}

/// Throws an InputError, in which `role` names the point, unless one can stand on it.
void requireStandable(const Grid& grid, const Rules& rules, Point point, const Text& role);
/// The same, for each endpoint that is given.
void requireEndpoints(const Grid& grid, const Rules& rules, std::optional<Point> start,
                      std::optional<Point> goal);

/// For a file that names none: Six for levels with no stair between them, and otherwise Four.
inline Moves usualMoves(const Grid& grid) {
    return grid.hasLevels() && grid.cellsOf(kStair) == 0 ? Moves::Six : Moves::Four;
}

} // namespace wayfront
