#pragma once

#include "core/formats/symbols/symbol_grid.h"

namespace wayfront {

// What the shape of a grid says about which of its symbols is the wall.

/// From 0 to 1.
double borderShareOf(const SymbolGrid& grid, int symbol);

/// Whether a symbol makes the whole border, a few doors aside, round cells that are mostly joined
/// and that reach across the map. The free border of an open field does not.
bool enclosesCorridors(const SymbolGrid& grid, int symbol);

/// Whether two cells are joined edge to edge without crossing a symbol.
bool areJoinedAvoiding(const SymbolGrid& grid, int symbol, Point from, Point to);

} // namespace wayfront
