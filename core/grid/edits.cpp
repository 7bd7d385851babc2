#include "core/grid/edits.h"

#include "core/grid/inflation.h"
#include "core/grid/shapes.h"

#include <cmath>

namespace wayfront {
namespace {

/// The cells nearest the top left and the bottom right in the largest region.
std::pair<Point, Point> endsOfLargestRegion(const Map& map) {
    const Size size = map.grid.size();
    auto pending = maskOf(map.grid, [rules = map.rules](Tile tile) { return rules.costOf(tile) != 0; });
    std::pair<Point, Point> ends{{0, 0}, {size.width - 1, size.height - 1}};
    std::int64_t largest = 0;
    for (auto next = pending.begin(); (next = std::find(next, pending.end(), 1)) != pending.end();) {
        const auto index = static_cast<int>(next - pending.begin());
        const Point seed{index % size.width, index / size.width};
        Point first = seed;
        Point last = seed;
        std::int64_t cells = 0;
        for (const Span span : takeRegion(pending, size, seed)) {
            cells += span.right - span.left;
            if (span.left + span.y < first.x + first.y) {
                first = {span.left, span.y};
            }
            if (span.right - 1 + span.y > last.x + last.y) {
                last = {span.right - 1, span.y};
            }
        }
        if (cells > largest) {
            largest = cells;
            ends = {first, last};
        }
    }
    return ends;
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

void settleEndpoints(Map& map) {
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

void suggestEndpoints(Map& map) {
    constexpr int kSideToClearance = 30;
    constexpr int kMostClearance = 16;
    const int clearance =
        std::min(std::min(map.grid.width(), map.grid.height()) / kSideToClearance, kMostClearance);
    if (!map.start && !map.goal && clearance > 0) {
        const Map roomy{Inflation().update(map.grid, {.radius = static_cast<double>(clearance)})};
        if (2 * roomy.grid.count(kFloor) > map.grid.count(kFloor)) {
            std::tie(map.start, map.goal) = endsOfLargestRegion(roomy);
        }
    }
    settleEndpoints(map);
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
