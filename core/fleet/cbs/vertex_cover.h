#pragma once

#include <span>

namespace wayfront::fleet {

/// Two robots' costs must rise by at least this much together.
struct Dependency {
    int one;
    int other;
    int rise;
};

/// The least rise of all costs that meets every dependency, or a lower bound if that is slow to find.
int leastTotalRise(std::span<const Dependency> dependencies);

} // namespace wayfront::fleet
