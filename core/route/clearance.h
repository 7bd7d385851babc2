#pragma once

#include "core/grid/map.h"

namespace wayfront {

/// Keeps a copy of a grid in which cells are dearer the less room the robot has there: by up to 8 where it
/// touches an obstacle on its level, and not at all from `clearance` on. No cell costs more than 9.
class ClearanceCosts {
public:
    /// Redoes only the surroundings of what changed since the last call.
    const Grid& update(const Grid& grid, const Rules& rules, double clearance);

private:
    void redo(Rect area);

    Grid source_;
    Grid costs_;
    Rules rules_;
    double clearance_ = 0;
};

/// From a line to the square of a cell.
double distanceToSquare(Vector2 from, Vector2 to, Point cell);

/// From a line through these places to the nearest obstacle on a level; empty if there is none.
std::optional<double> leastClearance(const Map& map, int level, std::span<const Vector2> line);

} // namespace wayfront
