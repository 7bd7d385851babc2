#include "core/formats/symbols/symbol_grid.h"

namespace wayfront {

void SymbolGrid::crop(Rect area) {
    if (area == Rect::of(size)) {
        return;
    }
    std::vector<std::uint8_t> kept;
    kept.reserve(static_cast<std::size_t>(area.width()) * area.height());
    for (int y = area.top; y < area.bottom; ++y) {
        kept.append_range(row(y).subspan(area.left, area.width()));
    }
    cells = std::move(kept);
    size = {area.width(), area.height()};
}

void SymbolGrid::countSymbols() {
    constexpr std::size_t kFewSymbols = 12; // Counting each by itself vectorises.
    std::array<std::int64_t, kMaxSymbols> counts{};
    for (int y = 0; y < size.height; ++y) {
        if (symbols.size() > kFewSymbols) {
            for (const std::uint8_t cell : row(y)) {
                ++counts[cell];
            }
            continue;
        }
        for (std::size_t id = 0; id < symbols.size(); ++id) {
            counts[id] += countIn(row(y), static_cast<std::uint8_t>(id));
        }
    }
    for (std::size_t id = 0; id < symbols.size(); ++id) {
        symbols[id].count = counts[id];
    }
}

} // namespace wayfront
