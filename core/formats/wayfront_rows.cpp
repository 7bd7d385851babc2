#include "core/formats/wayfront_rows.h"

#include "core/formats/alphabet.h"
#include "core/formats/lines.h"

namespace wayfront {
namespace {

constexpr Alphabet kProjectTiles("#.23456789?^", "", "1");

/// ".{40}" stands for forty dots.
std::string withRunsSpelledOut(const JsonField& field) {
    std::string row;
    std::string_view rest = field.text();
    for (std::size_t open = 0; (open = rest.find('{')) != std::string_view::npos;) {
        const std::size_t close = rest.find('}', open);
        const int count = parseNumber<int>(rest.substr(open + 1, close - open - 1)).value_or(0);
        if (open == 0 || close == std::string_view::npos || count < 1 || count > kMaxSide - std::ssize(row)) {
            throw field.fault(
                wayfront::Text::tr("a run is a cell and its count, such as .{40}, within a row of up to %1")
                    .arg(kMaxSide));
        }
        row.append(rest.substr(0, open)).append(count - 1, rest[open - 1]);
        rest.remove_prefix(close + 1);
    }
    return row.append(rest);
}

std::string withRunsCounted(std::string_view rest) {
    constexpr std::size_t kShortestRun = 8;
    std::string row;
    while (!rest.empty()) {
        const std::size_t count = std::min(rest.find_first_not_of(rest[0]), rest.size());
        row += count < kShortestRun ? std::string(count, rest[0])
                                    : rest[0] + ("{" + std::to_string(count) + "}");
        rest.remove_prefix(count);
    }
    return row;
}

void readRow(const JsonField& field, std::span<Tile> tiles) {
    const std::string row = withRunsSpelledOut(field);
    if (row.size() != tiles.size()) {
        throw field.fault(
            Text::tr("this row has %1 cells, but the first has %2").arg(row.size()).arg(tiles.size()));
    }
    if (const std::size_t x = kProjectTiles.read(row, tiles); x < row.size()) {
        throw field.fault(Text::tr("\"%1\" at x = %2 is not one of # . ? ^ and 1 to 9")
                              .arg(excerpt(firstCharacter(std::string_view(row).substr(x))))
                              .arg(x));
    }
}

} // namespace

Grid readTiles(const JsonField& root) {
    const std::optional<JsonField> stack = root.find("levels");
    if (stack && root.find("rows")) {
        throw root.fault(Text::tr("it has both \"rows\" and \"levels\""));
    }
    const std::vector<JsonField> levels = stack ? stack->items(1, kMaxLevels) : std::vector{root.at("rows")};
    const std::vector<JsonField> lowest = levels[0].items(1, kMaxSide);
    Grid grid(checkedSize(std::ssize(withRunsSpelledOut(lowest[0])), std::ssize(lowest), std::ssize(levels)));
    for (int z = 0; z < grid.levels(); ++z) {
        for (int y = 0; const JsonField& row : levels[z].items(lowest.size(), lowest.size())) {
            readRow(row, grid.editRow(y++, z));
        }
    }
    return grid;
}

void writeTiles(const Grid& grid, std::string& text) {
    // Nobody reads so large a volume as text, and most are nearly empty.
    const bool countsRuns = grid.hasLevels() && grid.size().volume() > 1 << 22;
    const std::string indent(grid.hasLevels() ? 6 : 4, ' ');
    text += grid.hasLevels() ? "  \"levels\": [\n    [\n" : "  \"rows\": [\n";
    for (const Span span : grid.rows()) {
        const std::string row = kProjectTiles.write(grid.tiles(span));
        text.append(span.y == 0 && span.z > 0 ? "    ],\n    [\n" : "")
            .append(indent)
            .append("\"")
            .append(countsRuns ? withRunsCounted(row) : row)
            .append(span.y + 1 < grid.height() ? "\",\n" : "\"\n");
    }
    text += grid.hasLevels() ? "    ]\n  ]\n" : "  ]\n";
}

} // namespace wayfront
