#pragma once

#include "core/grid/footprint.h"

namespace wayfront {

/// Keeps a copy of a grid in which every cell where the robot would overlap an obstacle is kMargin.
class Inflation {
public:
    /// Redoes only the surroundings of what changed since the last call.
    const Grid& update(const Grid& grid, const Rules& rules);

private:
    /// `cover` has a byte for each cell of `sources`, which is not 0 within the robot's reach of an obstacle.
    void markMargin(Rect area, Rect sources, std::span<const std::uint8_t> cover);

    Grid source_;
    Grid inflated_;
    Rules rules_;
};

/// Whether a grid that is handed on has been through an Inflation.
enum class Margin : std::uint8_t { Unmarked, Marked };

/// Puts a wall, and its margin, into an inflated grid.
void addObstacle(Grid& inflated, const Rules& rules, Point cell);

/// The legal steps from one free cell of an inflated grid.
unsigned legalStepsAt(const Grid& inflated, const Rules& rules, Point cell);

} // namespace wayfront
