#include "core/grid/edits.h"

#include "core/grid/inflation.h"
#include "core/grid/regions.h"
#include "core/grid/shapes.h"

#include <cmath>
#include <ranges>

namespace wayfront {
namespace {

std::vector<std::uint8_t> standableMask(const Map& map) {
    return maskOf(map.grid, [rules = map.rules](Tile tile) { return rules.costOf(tile) != 0; });
}

/// The cells nearest the first and the last corner in the largest region.
std::pair<Point, Point> endsOfLargestRegion(const Map& map) {
    const Size size = map.grid.size();
    // Flooding a huge volume takes longer than reading it, and one that is nearly empty is one region.
    const bool isOpenSpace =
        size.hasLevels() && isVolume(map.rules.moves) && map.grid.cellsOf(kFloor) > size.volume() / 20 * 19;
    const Shape region = isOpenSpace ? Shape() : largestRegion(standableMask(map), size, climbsOf(map));
    if (region.empty()) {
        return {{}, size.lastCell()};
    }
    // With stairs, the level comes first.
    const int perLevel = isVolume(map.rules.moves) ? 1 : size.width + size.height;
    const Span first =
        std::ranges::min(region, {}, [=](Span span) { return span.left + span.y + (perLevel * span.z); });
    const Span last =
        std::ranges::max(region, {}, [=](Span span) { return span.right + span.y + (perLevel * span.z); });
    return {first.first(), {last.right - 1, last.y, last.z}};
}

} // namespace

void invert(Map& map) {
    const Grid before = map.grid;
    for (const Span row : before.rows()) {
        for (Tile& tile : map.grid.editTiles(row)) {
            tile = tile == kUnknown || tile == kStair ? tile : static_cast<Tile>(tile == kWall);
        }
    }
    for (const std::optional<Point>& endpoint : {map.start, map.goal}) {
        if (endpoint) {
            map.grid.set(*endpoint, before.at(*endpoint));
        }
    }
}

void resize(Map& map, Size size) {
    Grid grid(size);
    for (const Span row : Rect::of(size).clippedTo(Rect::of(map.grid.size())).rows()) {
        std::ranges::copy(map.grid.tiles(row), grid.editTiles(row).begin());
    }
    if (map.frame) {
        // The origin is the lower left corner, which moves with the bottom edge.
        const double drop = (size.height - map.grid.height()) * map.frame->resolution;
        map.frame->origin.x += drop * std::sin(map.frame->yaw);
        map.frame->origin.y -= drop * std::cos(map.frame->yaw);
    }
    map.grid = std::move(grid);
}

void repairEndpoints(Map& map) {
    if (!map.start || !map.goal) {
        const auto [first, last] = endsOfLargestRegion(map);
        map.start = map.start.value_or(map.goal == first ? last : first);
        map.goal = map.goal.value_or(map.start == last ? first : last);
    }
    for (Point* endpoint : {&*map.start, &*map.goal}) {
        *endpoint = map.grid.size().clamp(*endpoint);
        if (const auto nearest = nearestStandable(map.grid, map.rules, *endpoint)) {
            *endpoint = *nearest;
        } else {
            map.grid.set(*endpoint, kFloor);
        }
    }
}

void useGapsAsEndpoints(Map& map) {
    if (map.start || map.goal || map.grid.hasLevels() || std::min(map.grid.width(), map.grid.height()) < 3) {
        return;
    }
    std::vector<Point> border = borderCells(map.grid.size());
    const auto isWall = [&map](Point cell) { return map.grid.at(cell) == kWall; };
    std::ranges::rotate(border, std::ranges::find_if(border, isWall)); // So that no gap is cut in two.
    std::vector<Point> gaps;
    for (const auto stretch :
         border | std::views::chunk_by([&](Point a, Point b) { return isWall(a) == isWall(b); })) {
        if (const Point middle = stretch[std::ssize(stretch) / 2]; !isWall(middle)) {
            gaps.push_back(middle);
        }
    }
    const auto isOpen = [&map](Point cell) { return isStandable(map.grid, map.rules, cell); };
    if (gaps.size() == 2 && std::ranges::all_of(gaps, isOpen) &&
        4 * std::ranges::count_if(border, isWall) >= 3 * std::ssize(border)) {
        std::ranges::sort(gaps, {}, [](Point cell) { return std::pair(cell.x + cell.y, cell.y); });
        map.start = gaps[0];
        map.goal = gaps[1];
    }
}

void suggestEndpoints(Map& map) {
    constexpr int kSideToClearance = 30;
    constexpr int kMostClearance = 16;
    if (map.start && map.goal) {
        repairEndpoints(map);
        return;
    }
    useGapsAsEndpoints(map);
    Rules roomier = map.rules;
    roomier.radius = std::max<double>(
        roomier.radius,
        std::min(std::min(map.grid.width(), map.grid.height()) / kSideToClearance, kMostClearance));
    if (!map.start && !map.goal && roomier.radius > 0 && !map.grid.hasLevels()) {
        const Map roomy{.grid = Inflation().update(map.grid, roomier), .rules = roomier};
        if (2 * roomy.grid.cellsOf(kFloor) > map.grid.cellsOf(kFloor)) {
            std::tie(map.start, map.goal) = endsOfLargestRegion(roomy);
        }
    }
    repairEndpoints(map);
    fitEndpointsToRadius(map);
}

void fitEndpointsToRadius(Map& map) {
    if (Footprint(map.rules).reach() == 0) {
        return;
    }
    const Grid inflated = Inflation().update(map.grid, map.rules);
    std::vector<std::uint8_t> unvisited;
    Grid region({1, 1}); // Where the robot fits, in the region that was last flooded.
    for (std::optional<Point>* endpoint : {&map.start, &map.goal}) {
        if (!*endpoint || isStandable(inflated, map.rules, **endpoint)) {
            continue;
        }
        if (unvisited.empty()) {
            if (!nearestStandable(inflated, map.rules, **endpoint)) {
                return;
            }
            unvisited = standableMask(map);
        }
        if (const Shape flooded = takeRegion(unvisited, inflated.size(), **endpoint, climbsOf(map));
            !flooded.empty()) {
            region = Grid(inflated.size(), kWall);
            for (const Span span : flooded) {
                std::ranges::copy(inflated.tiles(span), region.editTiles(span).begin());
            }
        }
        if (isStandable(map.grid, map.rules, **endpoint)) {
            *endpoint = nearestStandable(region, map.rules, **endpoint).value_or(**endpoint);
        }
    }
}

std::optional<Point> nearestStandable(const Grid& grid, const Rules& rules, Point point) {
    // The floors of a building are further apart than any two cells of one.
    const int perLevel = isVolume(rules.moves) ? 1 : grid.width() + grid.height();
    const auto distanceTo = [&](Point cell) {
        return squaredLength((cell - point).onLevel((cell.z - point.z) * perLevel));
    };
    for (int reach = 1;; reach *= 2) {
        const Rect area = Rect::around(point, reach, reach / perLevel).clippedTo(Rect::of(grid.size()));
        const bool everywhere = area == Rect::of(grid.size());
        std::optional<Point> nearest;
        for (const Span span : area.rows()) {
            const auto row = grid.row(span.y, span.z);
            for (Point cell = span.first(); cell.x < area.right; ++cell.x) {
                if (rules.costOf(row[cell.x]) != 0 && (!nearest || distanceTo(cell) < distanceTo(*nearest))) {
                    nearest = cell;
                }
            }
        }
        // A find in a corner of the square may be beaten by a cell just outside it.
        if (everywhere || (nearest && distanceTo(*nearest) <= squaredLength({reach, 0}))) {
            return nearest;
        }
    }
}

} // namespace wayfront
