#pragma once

#include "core/formats/pictures/bitmap.h"
#include "core/formats/symbols/symbol_grid.h"

namespace wayfront {

/// The cells of a picture, as the symbols "dark" and "light", and the names of any marks' colours.
/// Throws an InputError if there are too many.
SymbolGrid gridOfPicture(const Bitmap& bitmap, const PictureOptions& options = {});

} // namespace wayfront
