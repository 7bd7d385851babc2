#pragma once

#include "core/base/progress.h"
#include "core/search/options.h"
#include "core/search/search_space.h"

namespace wayfront {

/// Where a heuristic breaks its promises, among the cells that can reach the goal.
struct Audit {
    static constexpr std::uint8_t kOverestimates = 1;
    static constexpr std::uint8_t kInconsistent =
        2; ///< Some step from here lowers it by more than that costs.

    /// Searches the whole map. Throws as Estimate does, and Cancelled.
    Audit(const SearchSpace& space, Point goal, const SearchOptions& options, const Progress& progress = {});

    std::vector<std::uint8_t> faults; ///< By Cell.
    int overestimated = 0;
    int inconsistent = 0;
    Text worst{}; ///< Names the cell at which it overestimates most, if there is one.
};

} // namespace wayfront
