#pragma once

#include "core/base/progress.h"
#include "core/search/search_space.h"

#include <span>

namespace wayfront {

enum class Heading : std::uint8_t { FromSources, ToSources };

struct Flood {
    std::span<const Cell> sources; ///< Free cells.
    Heading heading = Heading::ToSources;
    std::array<Cost, kDirections> stepCosts = kStepCosts; ///< From kStraightCost to twice that.
};

/// Lowers each of `distances`, by Cell, to the cost between that cell and the nearest source, and goes no
/// further where one is as low already.  Throws Cancelled.
void lowerDistances(const SearchSpace& space, const Flood& flood, std::span<Cost> distances,
                    const Progress& progress = {});

/// The same from scratch, with kInfiniteCost where there is no way.
std::vector<Cost> distancesOf(const SearchSpace& space, const Flood& flood, const Progress& progress = {});

} // namespace wayfront
