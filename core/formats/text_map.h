#pragma once

#include "core/formats/symbols/symbol_grid.h"
#include "core/grid/map.h"

#include <string>
#include <string_view>

// Maps as people type them; docs/formats.md lists the forms.
namespace wayfront {

/// The grids in a text of any of those forms; at least one. They refer to `text`. Throws an
/// InputError that gives the line and column.
GridChoices findTextGrids(std::string_view text);

/// The map in a text, by the conventions alone. Throws an InputError, also if they leave a doubt.
Map readTextMap(std::string_view text);

/// With `#`, `.`, digits, `S`, `G` and, on levels, `^`. Unknown cells become walls.
std::string writeDrawnMap(const Map& map);

/// Of a flat map: comma-separated, with 0 for free, 1 for blocked, 2 for the start and 3 for the goal.
std::string writeMatrix(const Map& map);

} // namespace wayfront
