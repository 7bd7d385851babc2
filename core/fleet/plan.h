#pragma once

#include "core/fleet/fleet.h"

namespace wayfront {

/// Each robot's cell at each tick. No path is empty, and a robot stays where its path ends.
struct FleetPlan {
    std::vector<std::vector<Point>> paths;

    friend bool operator==(const FleetPlan&, const FleetPlan&) = default;

    [[nodiscard]] int robots() const { return static_cast<int>(paths.size()); }
    [[nodiscard]] Point at(int robot, int tick) const {
        return paths[robot][std::min<std::size_t>(tick, paths[robot].size() - 1)];
    }
    /// The tick of its last arrival.
    [[nodiscard]] int costOf(int robot) const;
    [[nodiscard]] std::int64_t sumOfCosts() const;
    [[nodiscard]] int makespan() const;
    /// Where the paths begin and end.
    [[nodiscard]] Fleet ends() const;
};

} // namespace wayfront
