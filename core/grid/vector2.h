#pragma once

#include "core/grid/geometry.h"

#include <cmath>

namespace wayfront {

/// A place or an offset within a level, in cells. A cell's centre has its whole coordinates.
struct Vector2 {
    double x = 0;
    double y = 0;

    static constexpr Vector2 of(Point cell) {
        return {static_cast<double>(cell.x), static_cast<double>(cell.y)};
    }

    friend constexpr bool operator==(Vector2, Vector2) = default;
    friend constexpr Vector2 operator+(Vector2 a, Vector2 b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Vector2 operator-(Vector2 a, Vector2 b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Vector2 operator*(Vector2 a, double factor) { return {a.x * factor, a.y * factor}; }

    friend constexpr double dot(Vector2 a, Vector2 b) { return (a.x * b.x) + (a.y * b.y); }
    friend constexpr double cross(Vector2 a, Vector2 b) { return (a.x * b.y) - (a.y * b.x); }

    [[nodiscard]] double length() const { return std::sqrt((x * x) + (y * y)); }
    /// The one that it is in. Far off any map, one that is as well.
    [[nodiscard]] Point cell() const {
        const auto nearest = [](double value) {
            return static_cast<int>(std::floor(std::clamp(value, -1e8, 1e8) + 0.5));
        };
        return {nearest(x), nearest(y)};
    }
};

/// From a place to the line between two others.
inline double distanceToLine(Vector2 place, Vector2 from, Vector2 to) {
    const Vector2 line = to - from;
    const double share = from == to ? 0 : std::clamp(dot(place - from, line) / dot(line, line), 0.0, 1.0);
    return (place - from - (line * share)).length();
}

} // namespace wayfront
