#include "core/formats/symbols/symbol_grid.h"

namespace wayfront {

void SymbolGrid::splitIntoLevels(int levels) {
    if (size.height % levels != 0) {
        throw InputError(Text::tr("its levels are not all of one size"));
    }
    size = {size.width, size.height / levels, levels};
}

void SymbolGrid::crop(Rect area) {
    if (area == Rect::of(size)) {
        return;
    }
    std::vector<std::uint8_t> kept;
    kept.reserve(area.volume());
    for (const Span span : area.rows()) {
        kept.append_range(row(span.y, span.z).subspan(area.left, area.width()));
    }
    cells = std::move(kept);
    size = {area.width(), area.height(), area.levels()};
}

void SymbolGrid::countSymbols() {
    constexpr std::size_t kFewSymbols = 12; // Counting each by itself vectorises.
    std::array<std::int64_t, kMaxSymbols> counts{};
    for (const Span span : Rect::of(size).rows()) {
        if (symbols.size() > kFewSymbols) {
            for (const std::uint8_t cell : row(span.y, span.z)) {
                ++counts[cell];
            }
            continue;
        }
        for (std::size_t id = 0; id < symbols.size(); ++id) {
            counts[id] += countIn(row(span.y, span.z), static_cast<std::uint8_t>(id));
        }
    }
    for (std::size_t id = 0; id < symbols.size(); ++id) {
        symbols[id].count = counts[id];
    }
}

} // namespace wayfront
