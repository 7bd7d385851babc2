#pragma once

#include "core/fleet/plan.h"

namespace wayfront {

// The judge of every plan. It shares no code with the solvers.

struct PlanFault {
    enum class Kind : std::uint8_t { Meeting, Swap, Blocked, Jump, WrongStart, WrongGoal };

    Kind kind;
    int tick;
    int robot;
    Point cell;       ///< Where the robot is at that tick.
    Point other{};    ///< Where it came from, or where it should be.
    int partner = -1; ///< The other robot in a collision.

    [[nodiscard]] Text text(Size map) const;
};

/// The earliest `most` faults, in order; none if the plan is valid. The search ends with any tick at which a
/// robot is off the map or on a wall. Throws an InputError if the plan is for another number of robots.
std::vector<PlanFault> findFaults(const Map& map, const Fleet& fleet, const FleetPlan& plan,
                                  std::size_t most = 1);

} // namespace wayfront
