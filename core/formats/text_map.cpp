#include "core/formats/text_map.h"

#include "core/formats/alphabet.h"
#include "core/formats/lines.h"
#include "core/formats/symbols/json_grids.h"
#include "core/formats/symbols/line_table.h"
#include "core/formats/symbols/literals.h"
#include "core/formats/symbols/reading.h"

namespace wayfront {
namespace {

constexpr Alphabet kDrawn("#.23456789#");

/// In pieces, so that the text is fetched from memory only once.
bool holdsAnyOf(std::string_view text, std::string_view characters) {
    constexpr std::size_t kPiece = 1 << 14;
    for (; !text.empty(); text.remove_prefix(std::min(kPiece, text.size()))) {
        if (std::ranges::any_of(
                characters, [piece = text.substr(0, kPiece)](char each) { return piece.contains(each); })) {
            return true;
        }
    }
    return false;
}

} // namespace

GridChoices findTextGrids(std::string_view text) {

    // A JSON list of rows is a Python one too, and is read faster as that.
    const std::string_view start = trimmed(text, " \t\r\n[");
    if (std::optional<GridChoices> json = start.starts_with('{') ? findJsonGrids(text) : std::nullopt) {
        return std::move(*json);
    }
    if (holdsAnyOf(text, "[{(\"'`") && !text.contains('\0')) {
        if (GridChoices literals = findLiterals(text); !literals.options.empty()) {
            return literals;
        }
    }
    return {{{{}, [text] { return readLineTable(text, text); }}}};
}

Map readTextMap(std::string_view text) {
    const GridChoices choices = findTextGrids(text);
    auto [map, reading] = readSymbols(choices.options.front().read());
    if (!choices.doubt.empty() || !reading.doubt.empty()) {
        throw InputError(choices.doubt.empty() ? reading.doubt : choices.doubt);
    }
    if (reading.otherEnds) {
        throw InputError(Text::tr("its start and goal fit both as x,y and as row,column"));
    }
    return std::move(map);
}

std::string writeDrawnMap(const Map& map) {
    std::string text;
    const auto stride = static_cast<std::size_t>(map.grid.width()) + 1;
    text.reserve(stride * map.grid.height());
    for (int y = 0; y < map.grid.height(); ++y) {
        text.append(kDrawn.write(map.grid.row(y))).push_back('\n');
    }
    if (map.goal) {
        text[(map.goal->y * stride) + map.goal->x] = 'G';
    }
    if (map.start) {
        text[(map.start->y * stride) + map.start->x] = 'S';
    }
    return text;
}

std::string writeMatrix(const Map& map) {
    const auto stride = static_cast<std::size_t>(map.grid.width()) * 2;
    std::string text(stride * map.grid.height(), ',');
    const auto valueAt = [&](Point point) -> char& {
        return text[(point.y * stride) + (std::size_t{2} * point.x)];
    };
    for (int y = 0; y < map.grid.height(); ++y) {
        char* value = &valueAt({0, y});
        for (const Tile tile : map.grid.row(y)) {
            *value = isFree(tile) ? '0' : '1';
            value += 2;
        }
        value[-1] = '\n';
    }
    if (map.start && map.goal && map.start != map.goal) {
        valueAt(*map.start) = '2';
        valueAt(*map.goal) = '3';
    }
    // With neither a comma nor a 0, this would read as a drawn map.
    if (map.grid.width() == 1 && !text.contains('0')) {
        text.insert(1, ".0");
    }
    return text;
}

} // namespace wayfront
