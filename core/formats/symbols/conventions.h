#pragma once

#include "core/formats/symbols/symbol_grid.h"

namespace wayfront {

/// The endpoint that a letter such as S or G marks, if it does.
std::optional<Meaning> endpointMarkedBy(std::string_view symbol);

struct Guess {
    std::vector<Meaning> meanings; ///< For each of the grid's symbols.
    Text doubt{};                  ///< Why they may be wrong, if they may.
    bool looksInverted = false;    ///< 0 is free and 1 a wall, but the map suggests the opposite.
};

/// Gives each symbol its meaning in `given`, or the container's, or that of the conventions in
/// docs/formats.md. The symbols must have been counted.
Guess guessMeanings(const SymbolGrid& grid, const SymbolLegend& given);

} // namespace wayfront
