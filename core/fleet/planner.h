#pragma once

#include "core/base/progress.h"
#include "core/base/table.h"
#include "core/fleet/plan.h"

#include <memory>

namespace wayfront {

enum class FleetSolver : std::uint8_t { Auto, Cbs, Prioritized };

struct FleetOptions {
    static constexpr double kMostSeconds = 86400;

    FleetSolver solver = FleetSolver::Auto;
    // Both count from the beginning.
    double secondsToSolve = 30;
    double secondsToImprove = 2; ///< For Auto.
    bool stopsAtFirst = false;
    std::uint64_t seed = 1;
};

enum class FleetStatus : std::uint8_t {
    Solved,
    Unsolvable, ///< Proved.
    GaveUp,
};

struct FleetResult {
    FleetStatus status = FleetStatus::GaveUp;
    Text reason{};                           ///< Unless it is solved.
    std::shared_ptr<const FleetPlan> plan{}; ///< If it is solved. It has passed findFaults().
    std::int64_t lowerBound = 0;             ///< The sum of each robot's shortest path.
    bool isOptimal = false;                  ///< Proved.
    double firstSeconds = 0;                 ///< Until the first plan.
    double seconds = 0;

    /// One line for people.
    [[nodiscard]] Text summary() const;
};

/// Is told of the first plan and now and then of a better one, on the calling thread.
using PlanWatcher = std::function<void(const FleetResult&)>;

struct FleetSolverInfo {
    FleetSolver id;
    std::string_view name;
    Text label;
    Text summary;
};

std::span<const FleetSolverInfo> fleetSolverTable();

/// Cancelling ends the time, so the best plan so far is returned. Throws an InputError for a fleet that is
/// not valid, or too large for the map.
FleetResult planFleet(const Map& map, const Fleet& fleet, const FleetOptions& options = {},
                      const Progress& progress = {}, const PlanWatcher& watch = {});

/// A shortest path for each robot, collisions and all. One whose goal is out of reach stays at its start.
/// Throws as planFleet() does, and Cancelled.
FleetPlan planEachAlone(const Map& map, const Fleet& fleet, const Progress& progress = {});

} // namespace wayfront
