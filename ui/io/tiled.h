#pragma once

#include "core/formats/symbols/symbol_grid.h"

namespace wayfront {

// Maps from the Tiled editor, as XML (.tmx) or JSON (.tmj).

bool isTiledMap(std::string_view text);

/// Its tile layers, each with a symbol for each tile's number. Throws an InputError.
GridChoices findTiledLayers(std::string_view text);

} // namespace wayfront
