#pragma once

#include "core/search/search_space.h"

namespace wayfront {

// A policy takes one of these as a template argument, so that a flat map pays nothing for levels.

struct Flat {
    static constexpr bool kHasLevels = false;

    static Point point(const Layout& layout, Cell cell) { return layout.flatPoint(cell); }
    static Point offset(Point from, Point to) { return {to.x - from.x, to.y - from.y}; }
    static unsigned steps(const StepReader& reader, Cell cell) { return reader.flat[cell]; }
    template <class Visit>
    static void forEach(unsigned directions, Visit visit) {
        forEachDirectionUnrolled(directions, visit);
    }
};

struct Stacked {
    static constexpr bool kHasLevels = true;

    static Point point(const Layout& layout, Cell cell) { return layout.stackedPoint(cell); }
    static Point offset(Point from, Point to) { return to - from; }
    static unsigned steps(const StepReader& reader, Cell cell) { return reader.stacked(cell); }
    template <class Visit>
    static void forEach(unsigned directions, Visit visit) {
        forEachDirection(directions, visit);
    }
};

/// Returns make(Flat()) or make(Stacked()), whichever suits the map.
template <class Make>
auto withTopology(const SearchSpace& space, Make make) {
    return space.traits().hasLevels ? make(Stacked()) : make(Flat());
}

} // namespace wayfront
