#pragma once

#include "core/base/table.h"
#include "core/fleet/plan.h"
#include "core/formats/movingai.h"

namespace wayfront {

// Fleets in the files of other solvers. On a map with levels, each position ends with its level.

enum class PlanFormat : std::uint8_t {
    ByTick,  ///< LaCAM's: "0:(x,y),(x,y)," after "solution=".
    ByRobot, ///< CBSH2-RTC's: "Agent 0: (row,col)->(row,col)->".
};

std::span<const Choice<PlanFormat>> planFormatTable();

struct PlanFile {
    FleetPlan plan;
    Fleet fleet; ///< As the file names them, or else where its paths begin and end.
};

/// Either format. Throws an InputError.
PlanFile readPlan(std::string_view text);

std::string writePlan(PlanFormat format, const FleetPlan& plan, Size map, std::string_view mapName);

/// The first `count` rows of a scenario. Throws an InputError if it has fewer.
Fleet robotsOf(const Scenario& scenario, int count);

} // namespace wayfront
