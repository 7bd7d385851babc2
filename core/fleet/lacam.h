#pragma once

#include "core/fleet/problem.h"

namespace wayfront::fleet {

/// Lazy constraints addition search (Okumura, 2023): a depth-first search over where all robots are, whose
/// successors PIBT makes one at a time. Empty if there is no plan. The same seed gives the same paths. Throws
/// OutOfBudget.
std::optional<std::vector<Path>> findFirstPlan(const Problem& problem, std::uint64_t seed,
                                               const Budget& budget);

} // namespace wayfront::fleet
