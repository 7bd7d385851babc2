#include "core/formats/text_map.h"

#include "core/base/numbers.h"
#include "core/formats/alphabet.h"
#include "core/formats/endpoint_marks.h"
#include "core/formats/matrix.h"

#include <algorithm>

namespace wayfront {
namespace {

constexpr Alphabet kDrawn("#.23456789#", "", " 1");

bool holdsAny(std::span<const Line> lines, std::string_view characters) {
    return std::ranges::any_of(characters, [lines](char character) {
        return std::ranges::any_of(lines, [character](const Line& line) {
            return line.text.find(character) != std::string_view::npos;
        });
    });
}

bool looksLikeACell(char byte) {
    return byte == '#' || byte == '.' || byte == '0' || byte == '1';
}

/// A row with a slip in it must get a message, so a title needs more than a stray letter.
bool isTitle(std::string_view text) {
    int letters = 0;
    int cells = 0;
    int run = 0;
    bool hasWord = false;
    bool hasForeignLetter = false;
    for (const char byte : text) {
        const bool isLetter = ((byte | 0x20) >= 'a' && (byte | 0x20) <= 'z') || (byte & 0x80) != 0;
        run = isLetter && (byte & 0x80) == 0 ? run + 1 : 0;
        letters += static_cast<int>(isLetter);
        cells += static_cast<int>(looksLikeACell(byte));
        hasWord |= run >= 3;
        hasForeignLetter |= isLetter && !EndpointMarks::isMark(byte);
    }
    return hasForeignLetter && (hasWord || letters > cells);
}

/// Whether a line has the shape of the row below it and is mostly cells, whatever word is in it.
bool isRowLike(std::string_view text, std::string_view below) {
    const auto fieldsOf = [](std::string_view line) {
        std::string spaced(line);
        std::ranges::replace_if(spaced, [](char byte) { return byte == ',' || byte == ';'; }, ' ');
        const auto words = wordsOf(spaced, kMaxSide + 1);
        return std::pair(std::ssize(words), std::ranges::count_if(words, [](std::string_view word) {
                             return parseNumber<double>(word).has_value();
                         }));
    };
    const auto [fields, numbers] = fieldsOf(text);
    const auto cells = std::ranges::count_if(text, looksLikeACell);
    const bool hasSeparators = text.find_first_of(",;\t") != std::string_view::npos;
    return (fields == fieldsOf(below).first && (2 * numbers > fields || (hasSeparators && numbers > 0))) ||
           (text.size() == below.size() && 2 * cells > std::ssize(text));
}

Map readDrawn(std::span<const Line> lines) {
    // Spaces at the ends count only where they square off a map that is drawn with spaces.
    const bool squared = !holdsAny(lines, ".") && std::ranges::all_of(lines, [&](const Line& line) {
        return line.text.size() == lines[0].text.size();
    });
    const auto cellsOf = [squared](const Line& line) {
        return squared ? line.text : trimmedRight(line.text, " ");
    };
    std::int64_t width = 0;
    for (const Line& line : lines) {
        width = std::max<std::int64_t>(width, std::ssize(cellsOf(line)));
    }
    Map map{Grid(checkedSize(width, std::ssize(lines)))};
    EndpointMarks marks;
    for (int y = 0; y < map.grid.height(); ++y) {
        const std::string_view cells = cellsOf(lines[y]);
        const std::span<Tile> row = map.grid.editRow(y);
        for (std::size_t x = 0; (x += kDrawn.read(cells.substr(x), row.subspan(x))) < cells.size(); ++x) {
            if (!EndpointMarks::isMark(cells[x])) {
                throw lines[y].faultAt(
                    &cells[x],
                    Text::tr("\"%1\" is not a cell; use # for a wall, . for floor, 1 to 9, S and G")
                        .arg(excerpt(firstCharacter(cells.substr(x)))));
            }
            marks.add(cells[x], {static_cast<int>(x), y}, lines[y], &cells[x]);
        }
    }
    marks.applyTo(map);
    return map;
}

} // namespace

Map readTextMap(std::string_view text) {
    // A list may put each value on a line of its own, as JSON printers do.
    constexpr std::size_t kMaxLines = std::size_t{1} << 21;
    std::vector<Line> all = contentLines(text, kMaxLines);
    std::span<Line> lines = all;
    const auto dropFirstLine = [&lines] {
        do {
            lines = lines.subspan(1);
        } while (lines.size() > 1 && trimmed(lines[0].text, " \t,;").empty());
    };
    if (lines.size() > 2 && lines.front().text.starts_with("```") && trimmed(lines.back().text) == "```") {
        lines = lines.first(lines.size() - 1); // Copied from Markdown with its fence.
        dropFirstLine();
    }
    if (lines.size() > 1 && !beginsList(lines[0].text) && isTitle(lines[0].text) &&
        !isRowLike(lines[0].text, lines[1].text)) {
        dropFirstLine();
    }
    if (beginsList(lines[0].text)) {
        return readNestedList(lines);
    }
    for (Line& line : lines) {
        if (const auto last = trimmedRight(line.text, " "); last != trimmedRight(last, "\t,;")) {
            line.text = trimmedRight(last, " \t,;");
        }
    }
    return holdsAny(lines, "0,;\t") && !holdsAny(lines, "#") ? readMatrix(lines) : readDrawn(lines);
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
    if (map.grid.width() == 1 && text.find('0') == std::string::npos) {
        text.insert(1, ".0");
    }
    return text;
}

} // namespace wayfront
