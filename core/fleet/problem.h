#pragma once

#include "core/fleet/compass.h"
#include "core/fleet/plan.h"

namespace wayfront::fleet {

/// A fleet on a map, as the solvers read it.
struct Problem {
    /// The fleet must be valid. Throws an InputError if its compasses would take too much memory, and
    /// OutOfBudget.
    Problem(const Map& ground, const Fleet& fleet, const Budget& budget);

    [[nodiscard]] int robots() const { return static_cast<int>(starts.size()); }
    [[nodiscard]] Cell goalOf(int robot) const { return compasses[robot].goal(); }
    /// Names the robots that have no way to their goals; empty if all have one.
    [[nodiscard]] Text cutOff() const;
    [[nodiscard]] FleetPlan planOf(std::span<const Path> paths) const;

    Roadmap map;
    std::vector<Cell> starts;
    std::vector<Compass> compasses;
    std::vector<int> distances; ///< From start to goal; 0 if there is no way.
};

} // namespace wayfront::fleet
