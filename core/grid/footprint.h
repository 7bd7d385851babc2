#pragma once

#include "core/grid/map.h"

namespace wayfront {

/// The robot's disc, and the one definition of keeping clear: the disc may touch the square of an
/// obstacle, but never overlaps it. The edge of the map is no obstacle.
///
/// A gap is a squared distance in half cells, which is whole for every centre and corner of a cell.
class Footprint {
public:
    explicit Footprint(double radius);

    /// From the centre of a cell to the square of `obstacle`.
    static std::int64_t gapAt(Point cell, Point obstacle) { return gapAlong(cell, cell, obstacle); }
    /// The least along a step to a neighbour.
    static std::int64_t gapAlong(Point from, Point to, Point obstacle);

    [[nodiscard]] bool isPoint() const { return leastGap_ == 0; }
    [[nodiscard]] bool overlaps(std::int64_t gap) const { return static_cast<double>(gap) < leastGap_; }
    /// The most columns or rows by which an obstacle that it overlaps is away from its cell.
    [[nodiscard]] int reach() const { return reach_; }
    /// For an obstacle so many columns away, up to reach(): the most rows.
    [[nodiscard]] int rowsReachedAt(int columns) const;

    /// The steps that are left of `steps` once those that graze a corner are taken out. Both ends of
    /// each must be clear, so that only a diagonal which cuts past a blocked cell can.
    [[nodiscard]] Directions withoutGrazes(const Grid& grid, const Rules& rules, Point from,
                                           Directions steps) const;

    /// Whether a line grazes no corner of an obstacle while it crosses the cell `at`, which is clear.
    [[nodiscard]] bool clearsCornersBeside(const Grid& grid, const Rules& rules, Point from, Point to,
                                           Point at) const;

private:
    double radius_;
    double leastGap_;
    int reach_;
};

} // namespace wayfront
