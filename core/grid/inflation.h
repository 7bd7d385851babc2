#pragma once

#include "core/grid/grid.h"

namespace wayfront {

/// Keeps a copy of a grid in which every cell whose centre is within a radius of a wall's centre
/// is kMargin. The edge of the map is not a wall.
class Inflation {
public:
    /// Redoes only the surroundings of what changed since the last call. `radius` is in cells, up
    /// to kMaxRadius.
    const Grid& update(const Grid& grid, double radius);

private:
    void inflate(Rect area);

    Grid source_;
    Grid inflated_;
    double radius_ = 0;
};

} // namespace wayfront
