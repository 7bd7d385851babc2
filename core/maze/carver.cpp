#include "core/maze/carver.h"

#include <algorithm>

namespace wayfront {

Carver::Carver(Size size, Tile initial, std::uint64_t seed, const Progress& progress, Trace* trace)
    : layout_(size),
      tiles_(layout_.cellCount(), kOutside),
      random_(seed),
      progress_(&progress),
      trace_(trace) {
    for (int y = 0; y < size.height; ++y) {
        std::fill_n(&tiles_[layout_.cell({0, y})], size.width, initial);
    }
}

Grid Carver::toGrid() const {
    Grid grid(size());
    for (int y = 0; y < grid.height(); ++y) {
        std::copy_n(&tiles_[layout_.cell({0, y})], grid.width(), grid.editRow(y).begin());
    }
    return grid;
}

} // namespace wayfront
