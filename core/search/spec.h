#pragma once

#include "core/search/options.h"

#include <string>
#include <string_view>

// A planner and its options as one word, such as "astar:hybrid:weight=1.5:fibonacci".
namespace wayfront {

/// Throws an InputError.
SearchOptions parseSpec(std::string_view spec);
/// Leaves out the defaults.
std::string specOf(const SearchOptions& options);

} // namespace wayfront
