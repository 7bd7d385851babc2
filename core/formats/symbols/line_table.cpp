#include "core/formats/symbols/line_table.h"

#include "core/formats/symbols/captions.h"
#include "core/formats/symbols/grid_builder.h"
#include "core/formats/symbols/level_blocks.h"
#include "core/formats/symbols/wall_art.h"

#include <ranges>

namespace wayfront {
namespace {

bool anyHolds(std::span<const Line> lines, char character) {
    return std::ranges::any_of(lines,
                               [character](const Line& line) { return line.text.contains(character); });
}

const char* endOf(const Line& line) {
    return line.text.data() + line.text.size();
}

/// Where the floor is a space too, only their places tell the spaces between cells.
SymbolGrid withoutSpacing(SymbolGrid grid) {
    const auto [width, height, levels] = grid.size;
    const auto isSpace = [&](std::uint8_t cell) { return grid.symbols[cell].text == " "; };
    const auto isSpaced = [&](int y) {
        return std::ranges::all_of(grid.row(y).subspan(1) | std::views::stride(2), isSpace);
    };
    if (width < 5 || height < 3 || !std::ranges::all_of(std::views::iota(0, height * levels), isSpaced) ||
        std::ranges::count_if(grid.row(0), std::not_fn(isSpace)) < 3) {
        return grid;
    }
    std::vector<std::uint8_t> cells;
    for (int y = 0; y < height * levels; ++y) {
        cells.append_range(grid.row(y) | std::views::stride(2));
    }
    grid.cells = std::move(cells);
    grid.size.width = (width + 1) / 2;
    return grid;
}

SymbolGrid readDrawn(std::string_view text, std::span<const Line> lines, int levels, bool isIndented) {
    const auto isEmpty = [](const Line& line) { return isBlank(line.text); };
    const bool isDoubleSpaced =
        lines.size() > 3 && std::ranges::all_of(lines.subspan(1) | std::views::stride(2), isEmpty);
    const bool isMatrix = !anyHolds(lines, '#') && anyHolds(lines, '1') && anyHolds(lines, '0');
    // Spaces at the ends count only where they square off a map that is drawn with spaces, and
    // has no wall down its right side.
    const auto isInside = [](const Line& line) { return trimmed(line.text).contains(' '); };
    const auto lengthOf = [](const Line& line) { return trimmedRight(line.text, " ").size(); };
    const auto flush = std::ranges::count(lines, lengthOf(std::ranges::max(lines, {}, lengthOf)), lengthOf);
    const bool endsInAWall = lines.size() > 2 && 3 * flush > 2 * std::ssize(lines);
    const bool isSquared =
        !endsInAWall &&
        std::ranges::all_of(lines,
                            [&](const Line& line) { return line.text.size() == lines[0].text.size(); }) &&
        !anyHolds(lines, '.') && (anyHolds(lines, '#') || std::ranges::any_of(lines, isInside));
    std::size_t indent = isIndented || isMatrix ? std::string_view::npos : 0;
    for (const Line& line : lines) {
        indent = std::min(indent, line.text.find_first_not_of(" \t"));
    }

    GridBuilder builder(text, levels);
    for (const Line& line : lines | std::views::stride(isDoubleSpaced ? 2 : 1)) {
        std::string_view row = line.text.substr(std::min(indent, line.text.size()));
        const std::string_view bare = trimmedRight(row, " \t,;");
        row = isSquared && bare == trimmedRight(row, " ") ? row : bare;
        if (row.size() > 2 && row.front() == '"' && row.back() == '"') {
            row = row.substr(1, row.size() - 2);
        }
        builder.addCharacters(row);
        builder.endRow(endOf(line));
    }
    return withoutSpacing(builder.finishDrawn());
}

/// The common case, with nothing to unquote and so nothing to copy.
void addPlainValues(GridBuilder& builder, std::string_view row, char separator) {
    const bool isSpaced = separator == RowShape::kSpaces;
    const auto isEnd = [=](char byte) { return byte == separator || (isSpaced && byte == '\t'); };
    const auto isPadding = [=](char byte) { return byte == ' ' || (byte == '\t' && separator != '\t'); };
    const char* end = row.data() + row.size();
    for (const char* at = row.data(); at <= end; ++at) {
        while (at < end && isPadding(*at)) {
            ++at;
        }
        const char* first = at;
        while (at < end && !isEnd(*at)) {
            ++at;
        }
        const char* last = at;
        while (last > first && isPadding(last[-1])) {
            --last;
        }
        if (last > first || !isSpaced) {
            builder.add({first, last});
        }
    }
}

SymbolGrid readValues(std::string_view text, std::span<const Line> lines, int levels, const RowShape& shape) {
    GridBuilder builder(text, levels);
    for (const Line& line : lines) {
        if (trimmed(line.text, shape.separator() == '\t' ? " " : " \t").empty()) {
            continue;
        }
        if (line.text.contains('"') || line.text.contains('\'')) {
            for (const std::string& field : shape.fieldsOf(line.text)) {
                builder.add(field, line.text.data());
            }
        } else {
            addPlainValues(builder, line.text, shape.separator());
        }
        builder.endRow(endOf(line));
    }
    return builder.finishValues();
}

} // namespace

SymbolGrid readLineTable(std::string_view text, std::string_view part) {
    std::vector<Line> all = contentLines(part, mostLinesIn(part), " \r\n");
    std::span<Line> lines = all;
    const RowShape shape(lines);
    const Captions captions(lines, shape);
    std::optional<SymbolGrid> grid = readWallArt(text, lines);
    if (!grid) {
        const bool isDrawn = shape.separator() == RowShape::kNoSeparator;
        const auto [rows, levels, doubt] = findLevelBlocks(lines, shape);
        grid = isDrawn ? readDrawn(text, rows, levels, part.size() < text.size())
                       : readValues(text, rows, levels, shape);
        grid->doubt = doubt;
    }
    captions.applyTo(*grid);
    return std::move(*grid);
}

} // namespace wayfront
