#include "core/formats/symbols/json_grids.h"

#include "core/base/numbers.h"
#include "core/formats/lines.h"
#include "core/formats/symbols/grid_builder.h"
#include "core/formats/symbols/level_blocks.h"
#include "core/formats/symbols/literals.h"

#include <nlohmann/json.hpp>

#include <ranges>

namespace wayfront {
namespace {

using Json = nlohmann::json;

struct JsonGrid {
    std::string name;
    const Json* list;
    std::int64_t cells;
    NumberedEnds ends;
    int width = 0; ///< If the list is flat.
    bool isBottomUp = false;
    bool hasLevels = false;
};

std::optional<int> wholeAt(const Json& object, std::initializer_list<const char*> keys) {
    for (const char* key : keys) {
        const auto found = object.find(key);
        const bool isScalar = found != object.end() && found->is_primitive();
        const double number =
            !isScalar ? -1
                      : parseLooseNumber(found->is_string() ? found->get<std::string>() : found->dump())
                            .value_or(-1);
        if (number >= 0 && number <= 1 << 30 && number == std::floor(number)) {
            return static_cast<int>(number);
        }
    }
    return std::nullopt;
}

/// From [a, b] or [a, b, c], which may be either way round, or from {"x": …} or {"row": …}, which say.
void readEnd(const Json& value, std::optional<Point>& end, NumberedEnds& ends) {
    const bool isList = value.is_array() && (value.size() == 2 || value.size() == 3) &&
                        std::ranges::all_of(value, &Json::is_primitive);
    const Json listed =
        isList ? Json{{"x", value[0]}, {"y", value[1]}, {"z", value.size() == 3 ? value[2] : Json()}}
               : Json();
    const Json& object = value.is_object() ? value : listed;
    const std::optional<int> x = wholeAt(object, {"x", "col", "column"});
    const std::optional<int> y = wholeAt(object, {"y", "row"});
    const std::optional<int> z = wholeAt(object, {"z", "level", "floor", "layer"});
    if (x && y) {
        end = Point{*x, *y, z.value_or(0)};
        ends.areTriples = z || (isList && value.size() == 3);
        ends.order = value.is_object() ? std::optional(PairOrder::XY) : ends.order;
    }
}

NumberedEnds endsIn(const Json& object, NumberedEnds ends) {
    for (const auto& [key, value] : object.items()) {
        if (const std::optional<Meaning> role = endpointNamed(key)) {
            readEnd(value, role == Meaning::Start ? ends.start : ends.goal, ends);
        }
    }
    return ends;
}

/// A row may be wrapped in an object of its own.
const Json& unwrapped(const Json& row) {
    return *(row.is_object() && row.size() == 1 ? &row.front() : &row);
}

bool isRowOfCells(const Json& wrapped) {
    const Json& row = unwrapped(wrapped);
    return row.is_string() || (row.is_array() && std::ranges::all_of(row, &Json::is_primitive));
}

std::size_t cellsIn(const Json& rows) {
    const Json& row = unwrapped(rows[0]);
    return rows.size() * (row.is_string() ? row.get_ref<const std::string&>().size() : row.size());
}

bool isListOfLevels(const Json& node) {
    const auto isRow = [](const Json& row) {
        return row.is_string() ? isDrawnRow(row.get_ref<const std::string&>())
                               : row.is_array() && isRowOfCells(row);
    };
    return node.is_array() && node.size() > 1 && std::ranges::all_of(node, [&](const Json& level) {
               return level.is_array() && !level.empty() && std::ranges::all_of(level, isRow) &&
                      level.size() == node[0].size() && cellsIn(level) == cellsIn(node[0]);
           });
}

void collect(const Json& node, const std::string& name, const NumberedEnds& outerEnds, int depth,
             std::vector<JsonGrid>& grids) {
    constexpr int kDeepest = 6;
    if (!node.is_structured() || depth > kDeepest ||
        (node.is_array() && (node.empty() || node[0].is_number()))) {
        return;
    }
    if (isListOfLevels(node)) {
        if (cellsIn(node[0]) > 2 * node[0].size()) { // Or they are lists of positions.
            grids.push_back({name, &node, static_cast<std::int64_t>(node.size() * cellsIn(node[0])),
                             outerEnds, 0, false, true});
        }
        return;
    }
    if (node.is_array() && std::ranges::all_of(node, isRowOfCells)) {
        grids.push_back({name, &node, static_cast<std::int64_t>(cellsIn(node)), outerEnds});
        return;
    }
    const NumberedEnds ends = node.is_object() ? endsIn(node, outerEnds) : outerEnds;
    // ROS keeps the size of an occupancy grid apart, and lists its bottom row first.
    const bool isRos = node.contains("info") && node["info"].contains("resolution");
    const std::int64_t width =
        wholeAt(isRos ? node["info"] : node, {"width", "cols", "columns", "w"}).value_or(0);
    const std::int64_t height = wholeAt(isRos ? node["info"] : node, {"height", "rows", "h"}).value_or(0);
    for (const auto& [key, value] : node.items()) {
        if (value.is_array() && std::ssize(value) == width * height && value.size() > 2 &&
            isRowOfCells(value)) {
            grids.push_back({key, &value, width * height, ends, static_cast<int>(width), isRos});
        } else {
            collect(value, node.is_array() ? name + key : key, ends, depth + 1, grids);
        }
    }
}

SymbolGrid readJsonGrid(const JsonGrid& found) {

    const Json& list = *found.list;
    const std::int64_t levels = found.hasLevels ? std::ssize(list) : 1;
    GridBuilder builder({}, levels);
    const std::size_t height = found.hasLevels ? list[0].size() : list.size() / std::max(1, found.width);
    const auto rows = static_cast<int>(std::min<std::size_t>(height, 2 * kMaxSide) * levels);
    const auto rowAt = [&](int y) -> const Json& {
        return unwrapped(found.hasLevels ? list[y / height][y % height] : list[y]);
    };
    const auto add = [&](const Json& cell) {
        if (cell.is_number_integer()) {
            builder.add(std::to_string(cell.get<std::int64_t>()), nullptr);
        } else {
            builder.add(cell.is_string() ? cell.get<std::string>() : cell.dump(), nullptr);
        }
    };
    for (int y = 0; y < rows; ++y) {
        if (found.width > 0) {
            for (int x = 0; x < found.width; ++x) {
                add(list[(static_cast<std::size_t>(found.isBottomUp ? rows - 1 - y : y) * found.width) + x]);
            }
        } else if (const Json& row = rowAt(y); row.is_string()) {
            builder.addCharacters(row.get_ref<const std::string&>());
        } else {
            std::ranges::for_each(row, add);
        }
        builder.endRow(nullptr);
    }
    SymbolGrid grid =
        found.width == 0 && rowAt(0).is_string() ? builder.finishDrawn() : builder.finishValues();
    grid.ends = found.ends;
    return grid;
}

} // namespace

std::optional<GridChoices> findJsonGrids(std::string_view text) {
    constexpr std::size_t kMostChoices = 64;
    const auto root = std::make_shared<const Json>(Json::parse(text, nullptr, false, true));
    if (!root->is_structured()) {
        return std::nullopt;
    }
    std::vector<JsonGrid> grids;
    collect(*root, {}, {}, 0, grids);
    // A list of pairs is one of positions.
    std::erase_if(grids, [](const JsonGrid& grid) {
        return grid.width == 0 && grid.cells <= 2 * std::ssize(*grid.list);
    });
    if (grids.empty()) {
        throw InputError(wayfront::Text::tr(
            "this JSON holds no grid: no list of rows, and no list of cells with a width and a height"));
    }
    std::ranges::stable_sort(grids, std::greater{}, &JsonGrid::cells);
    GridChoices choices{
        {},
        doubtAmongGrids(grids | std::views::transform(&JsonGrid::cells) | std::ranges::to<std::vector>())};
    for (const JsonGrid& grid : grids | std::views::take(kMostChoices)) {
        choices.options.push_back({grid.name, [root, grid] { return readJsonGrid(grid); }});
    }
    return choices;
}

} // namespace wayfront
