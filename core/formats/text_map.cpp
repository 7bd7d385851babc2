#include "core/formats/text_map.h"

#include "core/formats/alphabet.h"
#include "core/formats/lines.h"
#include "core/formats/symbols/json_grids.h"
#include "core/formats/symbols/level_blocks.h"
#include "core/formats/symbols/line_table.h"
#include "core/formats/symbols/literals.h"
#include "core/formats/symbols/reading.h"

#include <format>

namespace wayfront {
namespace {

constexpr Alphabet kDrawn("#.23456789#.");
constexpr Alphabet kDrawnLevel("#.23456789#^");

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
    if (std::optional<GridChoices> dungeons = findDungeons(text)) {
        return std::move(*dungeons);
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
    const auto [width, height, levels] = map.grid.size();
    // Blank lines between single rows would read as double spacing.
    std::string text = levels > 1 && height == 1 ? std::format("{} 1 {}\n", levels, width) : "";
    text.reserve(text.size() + (static_cast<std::size_t>(width + 1) * (height + 1) * levels));
    for (const Span span : map.grid.rows()) {
        std::string row = (levels > 1 ? kDrawnLevel : kDrawn).write(map.grid.tiles(span));
        for (const auto& [end, letter] : {std::pair(map.goal, 'G'), std::pair(map.start, 'S')}) {
            if (end && span.rect().contains(*end)) {
                row[end->x] = letter;
            }
        }
        text.append(span.y == 0 && span.z > 0 ? "\n" : "").append(row).push_back('\n');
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
