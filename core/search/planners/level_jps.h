#pragma once

#include "core/search/planner.h"

namespace wayfront {

/// Jump point search on a map with levels.
std::unique_ptr<Planner> makeLevelJps(const PlannerSetup& setup);

} // namespace wayfront
