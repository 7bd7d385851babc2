#include "core/formats/symbols/level_blocks.h"

#include "core/base/numbers.h"
#include "core/formats/symbols/grid_builder.h"

#include <ranges>

namespace wayfront {
namespace {

bool isLevelHeading(std::string_view line) {
    constexpr std::size_t kLongest = 40;
    if (line.size() > kLongest) {
        return false;
    }
    const std::string lower = lowerCase(trimmed(line, " \t#/-=*["));
    return std::ranges::any_of(lower, isDigit) &&
           std::ranges::any_of(std::array{"level", "floor", "layer", "z=", "z ="},
                               [&](std::string_view word) {
                                   return lower.starts_with(word) &&
                                          !std::ranges::any_of(lower.substr(word.size()), isLetter);
                               });
}

/// From "LEVELS ROWS COLUMNS".
std::optional<Size> dungeonSizeIn(std::string_view line) {
    const auto numbers =
        wordsOf(trimmedRight(line, " \t,;"), 4) |
        std::views::transform([](std::string_view word) { return parseNumber<int>(word).value_or(-1); }) |
        std::ranges::to<std::vector>();
    return numbers.size() == 3 && std::ranges::min(numbers) >= 0
               ? std::optional(Size{numbers[2], numbers[1], numbers[0]})
               : std::nullopt;
}

} // namespace

LevelBlocks findLevelBlocks(std::span<const Line> lines, const RowShape& shape) {
    const auto anyHolds = [lines](char symbol) {
        return std::ranges::any_of(lines, [symbol](const Line& line) { return line.text.contains(symbol); });
    };
    LevelBlocks flat{{lines.begin(), lines.end()}};
    const bool isDrawn = shape.separator() == RowShape::kNoSeparator;
    const auto mayBeGap = [](const Line& line) { return isBlank(line.text) || isLevelHeading(line.text); };
    if (std::ranges::none_of(lines, mayBeGap)) {
        return flat;
    }
    // Where the floor is spaces or empty cells, a line of those is a row.
    const bool hasStairs = anyHolds('^');
    const bool namesFloor = isDrawn || anyHolds('0') || anyHolds('.');
    const auto isGap = [&](const Line& line) {
        return mayBeGap(line) && (namesFloor || !isBlank(line.text) || trimmed(line.text, " ").empty());
    };
    if (isDrawn && !hasStairs && std::ranges::any_of(lines, [&](const Line& line) {
            return !isGap(line) && trimmed(line.text).contains(' ');
        })) {
        return flat;
    }

    LevelBlocks blocks{{}, 0};
    std::vector<std::pair<const Line*, Point>> sizes; // Of each block, with its first line.
    for (const auto block :
         lines | std::views::chunk_by([&](const Line& a, const Line& b) { return isGap(a) == isGap(b); })) {
        if (!isGap(block.front())) {
            const auto widthOf = [&](const Line& line) {
                return isDrawn ? static_cast<int>(characterCount(trimmedRight(line.text, " \t,;"))) : 0;
            };
            sizes.emplace_back(&block.front(), Point{std::ranges::max(block | std::views::transform(widthOf)),
                                                     static_cast<int>(block.size())});
            blocks.rows.append_range(block);
            ++blocks.levels;
        }
    }
    if (sizes.size() < 2 || sizes[0].second.y < 2) {
        return flat;
    }
    const auto odd =
        std::ranges::find_if(sizes, [&](const auto& each) { return each.second != sizes[0].second; });
    if (odd == sizes.end()) {
        return blocks;
    }
    const InputError fault = odd->first->fault(Text::tr(
        "blank lines part it into levels, but the one that begins here differs in size from the first"));
    if (hasStairs || std::ssize(lines) > kMaxSide) {
        throw InputError(fault.text());
    }
    flat.doubt = sizes.size() > 2 || odd->second.y == sizes[0].second.y ? fault.text() : Text();
    return flat;
}

std::optional<GridChoices> findDungeons(std::string_view text) {
    const std::string_view head = trimmed(text.substr(0, 64), " \t\r\n");
    if (!dungeonSizeIn(head.substr(0, head.find_first_of("\r\n")))) {
        return std::nullopt;
    }
    const auto lines = std::make_shared<std::vector<Line>>(contentLines(text, mostLinesIn(text)));
    std::erase_if(*lines, [](const Line& line) { return isBlank(line.text); });
    const auto cellsOf = [](const Line& line) { return trimmed(line.text, " \t,;"); };
    GridChoices choices;
    for (std::span<const Line> rest = *lines;
         !rest.empty() && dungeonSizeIn(rest.front().text) != Size{0, 0, 0};) {
        const std::optional<Size> size = dungeonSizeIn(rest.front().text);
        const std::size_t count = size ? static_cast<std::size_t>(size->levels) * size->height : 0;
        if (count == 0 || count >= rest.size()) {
            return std::nullopt;
        }
        const auto rows = rest.subspan(1, count);
        if (!std::ranges::all_of(rows, [&](const Line& row) {
                return std::ssize(cellsOf(row)) == size->width && !cellsOf(row).contains(' ');
            })) {
            return std::nullopt;
        }
        choices.options.push_back(
            {std::to_string(choices.options.size() + 1), [text, lines, rows, cellsOf, levels = size->levels] {
                 GridBuilder builder(text, levels);
                 for (const Line& row : rows) {
                     builder.addCharacters(cellsOf(row));
                     builder.endRow(row.text.data());
                 }
                 return builder.finishDrawn();
             }});
        rest = rest.subspan(count + 1);
    }
    choices.doubt = choices.options.size() > 1 ? Text::tr("it holds more than one grid") : Text();
    return choices.options.empty() ? std::nullopt : std::optional(choices);
}

std::size_t mostLinesIn(std::string_view text) {
    const std::string_view start = text.substr(0, 2 * Size{kMaxSide, kMaxSide}.area());
    const bool mayHaveLevels = start.contains("\n\n") || start.contains("\n\r\n");
    return mayHaveLevels ? std::size_t{kMaxSide + 2} * kMaxLevels : std::size_t{4} * kMaxSide;
}

bool isDrawnRow(std::string_view text) {
    const bool isNumber = parseNumber<double>(text) && (text.size() < 4 || text.contains('.'));
    return text.size() > 1 && !isNumber && text.find_first_of("#.^01") != std::string_view::npos &&
           text.find_first_not_of("#.^0123456789SGEX* ") == std::string_view::npos;
}

} // namespace wayfront
