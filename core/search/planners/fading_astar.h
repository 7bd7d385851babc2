#pragma once

#include "core/search/planner.h"

namespace wayfront {

/// A* with a dynamic weight above 0.
std::unique_ptr<Planner> makeFadingAStar(const PlannerSetup& setup);

} // namespace wayfront
