#pragma once

#include "core/formats/symbols/symbol_grid.h"

namespace wayfront {

/// Reads a row from each line of `part`: drawn, split by a separator, or wall art. Places in faults
/// count from the start of `text`, which holds it. Throws an InputError.
SymbolGrid readLineTable(std::string_view text, std::string_view part);

} // namespace wayfront
