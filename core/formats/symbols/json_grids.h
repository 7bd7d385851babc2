#pragma once

#include "core/formats/symbols/symbol_grid.h"

namespace wayfront {

/// The grids in a JSON object: lists of lists or of strings, and flat lists beside a width and a
/// height. Empty if the text is no such object; throws an InputError if it is one with no grid.
std::optional<GridChoices> findJsonGrids(std::string_view text);

} // namespace wayfront
