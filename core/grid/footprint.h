#pragma once

#include "core/grid/map.h"

namespace wayfront {

/// The robot's disc, and the one definition of keeping clear: the disc may touch the square of an
/// obstacle on its level, but never overlaps it. In a volume it is a ball, among cubes. The edge of the
/// map is no obstacle.
///
/// A gap is a squared distance in half cells, which is whole for every centre and corner of a cell.
class Footprint {
public:
    explicit Footprint(const Rules& rules);

    /// From the centre of a cell to the square of `obstacle`.
    [[nodiscard]] std::int64_t gapAt(Point cell, Point obstacle) const {
        return gapAlong(cell, cell, obstacle);
    }
    /// The least along a step to a neighbour.
    [[nodiscard]] std::int64_t gapAlong(Point from, Point to, Point obstacle) const;

    [[nodiscard]] bool isPoint() const { return leastGap_ == 0; }
    [[nodiscard]] bool overlaps(std::int64_t gap) const { return static_cast<double>(gap) < leastGap_; }
    /// The most columns or rows by which an obstacle that it overlaps is away from its cell.
    [[nodiscard]] int reach() const { return reach_; }
    /// The same for levels.
    [[nodiscard]] int levelReach() const { return isBall_ ? reach_ : 0; }
    /// `area`, with the cells round it that are within reach.
    [[nodiscard]] Rect around(Rect area) const { return area.grown(reach_, levelReach()); }
    /// For an obstacle so many cells away along two axes: the most along the third, or -1 if none.
    [[nodiscard]] int reachAt(int first, int second = 0) const;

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
    bool isBall_;
};

} // namespace wayfront
