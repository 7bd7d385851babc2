#include "core/formats/movingai.h"

#include "core/base/numbers.h"
#include "core/formats/alphabet.h"
#include "core/formats/lines.h"

#include <format>

namespace wayfront {
namespace {

constexpr Alphabet kMovingAi("@.........@.", "OTW", "GSE");

/// Reads up to the line that says `map`, and leaves `lines` at the first row.
Size readMapHeader(std::span<const Line>& lines) {
    std::optional<std::int64_t> width;
    std::optional<std::int64_t> height;
    while (!lines.empty()) {
        const Line& line = lines.front();
        lines = lines.subspan(1);
        const auto words = wordsOf(line.text, 3);
        const std::string_view key = words.size() == 2 ? words[0] : "";
        if (key == "type") {
            if (words[1] != "octile") {
                throw line.fault(Text::tr("maps of type \"%1\" are not supported, only \"octile\"")
                                     .arg(excerpt(words[1])));
            }
        } else if (key == "width" || key == "height") {
            (key == "width" ? width : height) = numberIn<std::int64_t>(line, words[1]);
        } else if (words.size() == 1 && words[0] == "map" && width && height) {
            return checkedSize(*width, *height);
        } else if (!words.empty()) {
            throw line.fault(
                Text::tr("expected the header lines type, height, width and map, but found \"%1\"")
                    .arg(excerpt(line.text)));
        }
    }
    throw InputError(Text::tr("it ends inside its header"));
}

} // namespace

Map readMovingAiMap(std::string_view text) {
    const std::vector<Line> all = contentLines(text, std::size_t{4} * kMaxSide);
    std::span<const Line> lines = all;
    const Size size = readMapHeader(lines);
    if (std::ssize(lines) != size.height) {
        throw all.back().fault(
            Text::tr("the header promises %1 rows, but there are %2").arg(size.height).arg(lines.size()));
    }
    Map map{.grid = Grid(size), .rules = {Moves::Eight}};
    for (int y = 0; y < size.height; ++y) {
        const std::string_view row = trimmed(lines[y].text);
        if (std::ssize(row) != size.width) {
            throw lines[y].fault(Text::tr("the header promises %1 cells in a row, but this has %2")
                                     .arg(size.width)
                                     .arg(row.size()));
        }
        if (const std::size_t x = kMovingAi.read(row, map.grid.editRow(y)); x < row.size()) {
            throw lines[y].faultAt(
                &row[x],
                Text::tr("\"%1\" is not a MovingAI cell").arg(excerpt(firstCharacter(row.substr(x)))));
        }
    }
    return map;
}

bool hasTerrainLetters(std::string_view text) {
    std::uint8_t found = 0; // No early exit, so that the loop vectorises. The header is in lower case.
    for (const char byte : text) {
        found |= static_cast<std::uint8_t>(byte >= 'A' && byte <= 'Z');
    }
    return found != 0;
}

std::string writeMovingAiMap(const Grid& grid) {
    std::string text = std::format("type octile\nheight {}\nwidth {}\nmap\n", grid.height(), grid.width());
    for (int y = 0; y < grid.height(); ++y) {
        text.append(kMovingAi.write(grid.row(y))).push_back('\n');
    }
    return text;
}

bool ScenarioQuery::matches(std::optional<double> cost) const {
    constexpr double kTolerance = 0.0051; // Some files print two decimals.
    return cost ? expectsPath() && std::abs(*cost - length) <= kTolerance : !expectsPath();
}

void Scenario::requireFit(const Grid& grid) const {
    if (mapSize && grid.size() != mapSize) {
        throw InputError(Text::tr("the scenario is for a %1 map, but this map is %2")
                             .arg(toString(*mapSize))
                             .arg(toString(grid.size())));
    }
}

namespace {

constexpr std::size_t kFields = 9;
constexpr std::size_t kVoxelFields = 8;

void readQuery(const Line& line, Scenario& scenario) {
    const auto words = wordsOf(line.text, 4 * kFields);
    if (words.size() < kFields) {
        throw line.fault(
            wayfront::Text::tr("a query has %1 fields, but this has %2").arg(kFields).arg(words.size()));
    }
    // Counted from the end, since the map's name may have spaces in it.
    const auto numbers = std::span(words).last(kFields - 2);
    const auto pair = [&](std::size_t index) {
        return Point{numberIn<int>(line, numbers[index]), numberIn<int>(line, numbers[index + 1])};
    };
    const std::string_view path = trimmed({words[1].data(), numbers[0].data()});
    const Size size{pair(0).x, pair(0).y};
    if (scenario.queries.empty()) {
        scenario.mapPath = path;
        scenario.mapSize = size;
    } else if (path != scenario.mapPath || size != scenario.mapSize) {
        throw line.fault(
            wayfront::Text::tr("this query is for another map than the first; a scenario may use only one"));
    }
    scenario.queries.push_back({line.number, pair(2), pair(4), numberIn<double>(line, numbers.back())});
}

/// The last field, which may be left out, is the length over that in open space.
void readVoxelQuery(const Line& line, Scenario& scenario) {
    const auto words = wordsOf(line.text, 4 * kFields);
    if (words.size() != kVoxelFields && words.size() != kVoxelFields - 1) {
        throw line.fault(
            wayfront::Text::tr("a query has %1 fields, but this has %2").arg(kVoxelFields).arg(words.size()));
    }
    const auto triple = [&](std::size_t index) {
        return Point{numberIn<int>(line, words[index]), numberIn<int>(line, words[index + 1]),
                     numberIn<int>(line, words[index + 2])};
    };
    scenario.queries.push_back({line.number, triple(0), triple(3), numberIn<double>(line, words[6])});
}

} // namespace

Scenario readScenario(std::string_view text) {
    constexpr std::size_t kMaxLines = 1000000;
    std::vector<Line> lines = contentLines(text, kMaxLines);
    std::erase_if(lines, [](const Line& line) { return trimmed(line.text).empty(); });
    const auto version = wordsOf(lines[0].text, 3);
    if (version.size() != 2 || version[0] != "version" || parseNumber<double>(version[1]) != 1) {
        throw lines[0].fault(
            Text::tr("expected \"version 1\", but found \"%1\"").arg(excerpt(lines[0].text)));
    }
    Scenario scenario;
    // A voxel scenario names its map on a line of its own, where the other begins with a number.
    const bool hasVoxels = lines.size() > 1 && !parseNumber<double>(wordsOf(lines[1].text, 1)[0]) &&
                           wordsOf(lines[1].text, kFields).size() < kFields;
    if (hasVoxels) {
        scenario.mapPath = trimmed(lines[1].text);
        scenario.moves = Moves::TwentySix;
    }
    for (const Line& line : std::span(lines).subspan(hasVoxels ? 2 : 1)) {
        (hasVoxels ? readVoxelQuery : readQuery)(line, scenario);
    }
    if (scenario.queries.empty()) {
        throw InputError(Text::tr("it has no queries"));
    }
    if (std::ranges::all_of(scenario.queries, [](const ScenarioQuery& query) { return query.length == 0; })) {
        for (ScenarioQuery& query : scenario.queries) {
            query.hasLength = query.start == query.goal;
        }
    }
    return scenario;
}

} // namespace wayfront
