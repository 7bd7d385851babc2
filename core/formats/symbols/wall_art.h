#pragma once

#include "core/formats/lines.h"
#include "core/formats/symbols/symbol_grid.h"

namespace wayfront {

/// Reads a maze whose walls are strokes between rooms, as in "+--+", "o---o" or "|_|", if the lines
/// are one. n×m rooms become (2n+1)×(2m+1) cells. The lines are parts of `text`.
std::optional<SymbolGrid> readWallArt(std::string_view text, std::span<const Line> lines);

} // namespace wayfront
