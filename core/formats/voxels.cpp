#include "core/formats/voxels.h"

#include "core/formats/lines.h"

#include <format>

namespace wayfront {
namespace {

constexpr std::string_view kBetweenNumbers = " \t,;\r";

/// All that is left of a line must be three whole numbers.
std::array<int, 3> tripleIn(const Line& line, std::string_view rest) {
    const auto isGap = [](char byte) { return kBetweenNumbers.contains(byte); };
    std::array<int, 3> numbers{};
    for (int& number : numbers) {
        const auto* begin = std::ranges::find_if_not(rest, isGap);
        const auto* end = std::find_if(begin, rest.end(), isGap);
        if (begin == end) {
            throw line.fault(wayfront::Text::tr("expected three numbers, x y z"));
        }
        number = numberIn<int>(line, {begin, end});
        rest = {end, rest.end()};
    }
    if (!std::ranges::all_of(rest, isGap)) {
        throw line.fault(wayfront::Text::tr("expected three numbers, x y z"));
    }
    return numbers;
}

} // namespace

Map readVoxelMap(std::string_view text) {
    constexpr std::string_view kKeyword = "voxel";
    const char ending = text.contains('\n') ? '\n' : '\r';
    Map map{.grid = {}, .rules = {Moves::TwentySix}};
    // Line by line, since a list of them would be larger than the file.
    for (Line line; !text.empty(); text.remove_prefix(std::min(line.text.size() + 1, text.size()))) {
        line = {text.substr(0, text.find(ending)), line.number + 1};
        const std::string_view content = trimmed(line.text, kBetweenNumbers);
        if (content.empty()) {
            continue;
        }
        if (map.grid.width() == 0) {
            if (lowerCase(content.substr(0, kKeyword.size())) != kKeyword) {
                throw line.fault(
                    Text::tr("expected \"voxel\" and the size, but found \"%1\"").arg(excerpt(content)));
            }
            const auto [width, height, levels] = tripleIn(line, content.substr(kKeyword.size()));
            map.grid = Grid(checkedSize(width, height, levels));
            continue;
        }
        const auto [x, y, z] = tripleIn(line, content);
        if (!map.grid.contains({x, y, z})) {
            throw line.fault(Text::tr("the voxel %1 is off the %2 map")
                                 .arg(toString({x, y, z}, map.grid.size()))
                                 .arg(toString(map.grid.size())));
        }
        map.grid.set({x, y, z}, kWall);
    }
    if (map.grid.width() == 0) {
        throw InputError(Text::tr("it is empty"));
    }
    return map;
}

std::string writeVoxelMap(const Grid& grid, std::size_t mostBytes) {
    std::string text = std::format("voxel {} {} {}\n", grid.width(), grid.height(), grid.levels());
    for (const Span span : grid.rows()) {
        const auto row = grid.tiles(span);
        if (countIn(row, kFloor) == grid.width()) {
            continue;
        }
        const std::string ending = std::format(" {} {}\n", span.y, span.z);
        for (int x = 0; x < grid.width(); ++x) {
            if (!isFree(row[x])) {
                text.append(std::to_string(x)).append(ending);
            }
        }
        if (text.size() > mostBytes) {
            throw InputError(
                wayfront::Text::tr("with a line for each wall, the file would be too large to open again"));
        }
    }
    return text;
}

} // namespace wayfront
