#pragma once

#include "core/formats/pictures/ink.h"

namespace wayfront {

/// The pixels from `begin` up to `end` that one column or row of cells covers.
struct Band {
    int begin = 0;
    int end = 0;
    bool isLine = false; ///< A thin one, between rooms.
};

/// Where the cells of a picture lie.
struct Lattice {
    std::vector<Band> columns;
    std::vector<Band> rows;

    /// Square cells from the corner of a picture; those at the far edges may be smaller.
    static Lattice uniform(Rect area, int side);

    /// The one that holds a pixel, or else the nearest.
    [[nodiscard]] Point cellAt(Point pixel) const;
};

/// The cells of a drawing in `bounds`: equal blocks, or rooms between thin walls. Grid lines are no
/// part of any. Empty unless each cell is of one colour, so that merging its pixels loses nothing.
std::optional<Lattice> findLattice(const SymbolGrid& pixels, Rect bounds);

/// Each cell gets the symbol of most of its pixels; ink wins a tie. With `keepsThinWalls`, it is ink
/// also if it has enough for a stroke halfway across.
SymbolGrid mergePixels(const SymbolGrid& pixels, const Lattice& lattice, bool keepsThinWalls = false);

} // namespace wayfront
