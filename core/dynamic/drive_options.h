#pragma once

#include "core/base/table.h"
#include "core/grid/geometry.h"

#include <optional>
#include <span>

namespace wayfront {

/// The planner that steers the robot.
enum class Pilot : std::uint8_t { DStarLite, AStar, Field };
std::span<const Choice<Pilot>> pilotTable();

constexpr int kMaxSensorRange = 50;
constexpr int kMaxMovers = 10000;

struct DriveOptions {
    Pilot pilot = Pilot::DStarLite;
    int sensorRange = 0; ///< In cells. With 0 the robot knows the whole map.
    friend bool operator==(const DriveOptions&, const DriveOptions&) = default;
};

/// A moving obstacle. It patrols a line if it has a far end, and otherwise wanders.
struct Mover {
    Point from;
    std::optional<Point> patrolTo{};
    std::uint32_t seed = 0;
    friend bool operator==(const Mover&, const Mover&) = default;
};

} // namespace wayfront
