#include "core/maze/carver.h"

#include <algorithm>

namespace wayfront {

Carver::Carver(Size size, Tile initial, std::uint64_t seed, const Progress& progress, Trace* trace)
    : layout_(size),
      tiles_(layout_.cellCount(), kOutside),
      random_(seed),
      progress_(&progress),
      trace_(trace) {
    for (const Span row : Rect::of(size).rows()) {
        std::fill_n(&tiles_[layout_.cell(row.first())], size.width, initial);
    }
}

Grid Carver::toGrid() const {
    return {size(), [this](Span row) { return &tiles_[layout_.cell(row.first())]; }};
}

} // namespace wayfront
