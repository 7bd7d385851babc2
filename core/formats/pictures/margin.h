#pragma once

#include "core/formats/pictures/ink.h"

namespace wayfront {

// The paper round a maze, which a path must not use.

/// The bounds of the main drawing, without any caption that stands apart from it. May be empty.
Rect drawingBounds(const SymbolGrid& pixels);

/// Whether what is in `bounds` is a maze: an outer wall of a convex shape, with many walls inside.
bool isWalledIn(const SymbolGrid& pixels, Rect bounds);

/// Whether the outer wall in `bounds` stands clear of a maze inside it, as the frame of a page does.
bool isFramed(const SymbolGrid& pixels, Rect bounds);

/// Makes walls of the corners that a round or tilted maze leaves in its bounds.
void fillOutside(SymbolGrid& pixels);

/// The runs of a few hundred rows that lie between two of the other kind.
struct RunLengths {
    double meanPaper = 0;
    double meanInk = 0;
    int usualInk = 0; ///< The commonest length.
    double shareOfSinglePaper = 0;
    double perRow = 0;
};
RunLengths runLengthsIn(const SymbolGrid& pixels, Rect bounds);

} // namespace wayfront
