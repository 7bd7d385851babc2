#pragma once

#include "core/formats/json_field.h"
#include "core/grid/grid.h"

namespace wayfront {

// The tiles of a .wayfront file: "rows" on a flat map, and otherwise "levels".

/// Throws an InputError.
Grid readTiles(const JsonField& root);

/// Appends the key and its value, a row on each line.
void writeTiles(const Grid& grid, std::string& text);

} // namespace wayfront
