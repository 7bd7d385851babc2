#pragma once

#include "core/fleet/fleet.h"

namespace wayfront::test {

/// The least sum of costs, by Dijkstra's search over where all robots are and which have stopped for good.
/// Empty if there is no plan. For a few robots on a tiny map.
std::optional<int> naiveSumOfCosts(const Grid& grid, const Fleet& fleet);

} // namespace wayfront::test
