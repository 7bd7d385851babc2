#pragma once

#include "core/fleet/pibt.h"
#include "core/grid/shapes.h"

namespace wayfront {

/// Robots that get a new goal whenever they arrive, moved a tick at a time by PIBT.
class Deliveries {
public:
    /// Each robot stands at its `start`, on the map and by itself. One that is under a wall steps out as soon
    /// as it can, and a goal that cannot be reached is replaced.  Throws as
    /// planEachAlone() does.
    Deliveries(const Map& map, Fleet robots, std::uint64_t seed, const Progress& progress = {});
    Deliveries(const Deliveries&) = delete;
    Deliveries& operator=(const Deliveries&) = delete;
    ~Deliveries() = default;

    /// Where each is now, and where it is going.
    [[nodiscard]] const Fleet& robots() const { return robots_; }
    /// Returns how many have arrived. After it has thrown Cancelled, it is of no more use.
    int advance(const Progress& progress = {});

private:
    /// Cells that are joined, and how many come before the end of each span.
    struct Region {
        Shape spans;
        std::vector<std::int64_t> ends;
    };

    [[nodiscard]] bool isFree(Point cell) const { return isStandable(map_.grid, map_.rules, cell); }
    [[nodiscard]] Fleet withFreeGoals(Fleet robots) const;
    void findRegions();
    void giveNewGoals(const Progress& progress);
    std::vector<Cell> takeWaysOut();

    Map map_;
    Fleet robots_;

    fleet::Problem problem_; ///< Its starts are where the robots are now.
    fleet::Pibt pibt_;
    fleet::Pibt::Order order_;
    Random random_;
    std::vector<std::shared_ptr<const Region>>
        regions_; ///< Each robot's; null until it has stood on a free cell.
};

} // namespace wayfront
