#pragma once

#include "core/formats/symbols/symbol_grid.h"

namespace wayfront {

/// The grids that are written out in a program, or alone: lists of lists or of strings, MATLAB
/// matrices, and strings of several lines. There may be none. They refer to `text`.
GridChoices findLiterals(std::string_view text);

/// The doubt, if any, that the largest of some grids is the map. They have that many cells, most first.
Text doubtAmongGrids(std::span<const std::int64_t> cells);

/// Whether a variable or a key is named for the start or for the goal.
std::optional<Meaning> endpointNamed(std::string_view name);

} // namespace wayfront
