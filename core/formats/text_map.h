#pragma once

#include "core/grid/map.h"

#include <string>
#include <string_view>

// Maps as people type them; docs/formats.md lists the forms.
namespace wayfront {

/// Reads a drawn map or a matrix. Throws an InputError that gives the line and column.
Map readTextMap(std::string_view text);

/// With `#`, `.`, digits, `S` and `G`. Unknown cells become walls.
std::string writeDrawnMap(const Map& map);

/// Comma-separated, with 0 for free, 1 for blocked, 2 for the start and 3 for the goal.
std::string writeMatrix(const Map& map);

} // namespace wayfront
