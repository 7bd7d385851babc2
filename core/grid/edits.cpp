#include "core/grid/edits.h"

#include "core/grid/inflation.h"
#include "core/grid/shapes.h"

#include <cmath>
#include <ranges>

namespace wayfront {
namespace {

std::vector<std::uint8_t> standableMask(const Map& map) {
    return maskOf(map.grid, [rules = map.rules](Tile tile) { return rules.costOf(tile) != 0; });
}

/// The cells nearest the top left and the bottom right in the largest region.
std::pair<Point, Point> endsOfLargestRegion(const Map& map) {
    const Size size = map.grid.size();
    const Shape region = largestRegion(standableMask(map), size);
    if (region.empty()) {
        return {{0, 0}, {size.width - 1, size.height - 1}};
    }
    const Span first = std::ranges::min(region, {}, [](Span span) { return span.left + span.y; });
    const Span last = std::ranges::max(region, {}, [](Span span) { return span.right + span.y; });
    return {{first.left, first.y}, {last.right - 1, last.y}};
}

} // namespace

void invert(Map& map) {
    const Grid before = map.grid;
    for (int y = 0; y < before.height(); ++y) {
        for (Tile& tile : map.grid.editRow(y)) {
            tile = tile == kUnknown ? kUnknown : static_cast<Tile>(tile == kWall);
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
    for (int y = 0; y < std::min(size.height, map.grid.height()); ++y) {
        std::copy_n(map.grid.row(y).begin(), std::min(size.width, map.grid.width()), grid.editRow(y).begin());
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
    if (map.start || map.goal || std::min(map.grid.width(), map.grid.height()) < 3) {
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
    if (!map.start && !map.goal && roomier.radius > 0) {
        const Map roomy{.grid = Inflation().update(map.grid, roomier), .rules = roomier};
        if (2 * roomy.grid.cellsOf(kFloor) > map.grid.cellsOf(kFloor)) {
            std::tie(map.start, map.goal) = endsOfLargestRegion(roomy);
        }
    }
    repairEndpoints(map);
    fitEndpointsToRadius(map);
}

void fitEndpointsToRadius(Map& map) {
    if (Footprint(map.rules.radius).reach() == 0) {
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
        if (const Shape flooded = takeRegion(unvisited, inflated.size(), **endpoint); !flooded.empty()) {
            region = Grid(inflated.size(), kWall);
            for (const Span span : flooded) {
                std::copy(&inflated.row(span.y)[span.left], inflated.row(span.y).data() + span.right,
                          &region.editRow(span.y)[span.left]);
            }
        }
        if (isStandable(map.grid, map.rules, **endpoint)) {
            *endpoint = nearestStandable(region, map.rules, **endpoint).value_or(**endpoint);
        }
    }
}

std::optional<Point> nearestStandable(const Grid& grid, const Rules& rules, Point point) {
    for (int reach = 1;; reach *= 2) {
        const Rect area = Rect::around(point, reach).clippedTo(Rect::of(grid.size()));
        const bool everywhere = area == Rect::of(grid.size());
        std::optional<Point> nearest;
        for (int y = area.top; y < area.bottom; ++y) {
            const auto row = grid.row(y);
            for (int x = area.left; x < area.right; ++x) {
                if (rules.costOf(row[x]) != 0 &&
                    (!nearest || squaredLength(Point{x, y} - point) < squaredLength(*nearest - point))) {
                    nearest = {x, y};
                }
            }
        }
        // A find in a corner of the square may be beaten by a cell just outside it.
        if (everywhere || (nearest && squaredLength(*nearest - point) <= squaredLength({reach, 0}))) {
            return nearest;
        }
    }
}

} // namespace wayfront
