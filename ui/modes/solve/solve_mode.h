#pragma once

#include "ui/modes/mode.h"
#include "ui/modes/solve/search_runner.h"

namespace wayfront {

/// One planner, step by step.
Mode solveMode();

SearchRunner& searchesOf(ModeKit& kit);

} // namespace wayfront
