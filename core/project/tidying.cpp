#include "core/project/tidying.h"

#include "core/grid/regions.h"

namespace wayfront {

namespace {

/// The cells that are set in `pending` and joined to `seed`, even corner to corner. Clears them.
Shape takePatch(std::vector<std::uint8_t>& pending, Size size, Point seed) {
    const auto isPending = [&](Point cell) {
        return size.contains(cell) && pending[Rect::of(size).indexOf(cell)] != 0;
    };
    Shape patch = takeRegion(pending, size, seed);
    for (std::size_t next = 0; next < patch.size();) {
        const auto [y, left, right, z] = patch[next++];
        for (const Point corner :
             {Point{left - 1, y - 1, z}, {right, y - 1, z}, {left - 1, y + 1, z}, {right, y + 1, z}}) {
            if (isPending(corner)) {
                patch.append_range(takeRegion(pending, size, corner));
            }
        }
    }
    return patch;
}

/// Calls visit(cells) for each such patch of up to `most` cells.
template <class Visit>
void forEachSmallPatch(std::vector<std::uint8_t> pending, Size size, int most, Visit visit) {
    Rect::of(size).forEachCell([&](Point seed) {
        if (pending[Rect::of(size).indexOf(seed)] == 0) {
            return;
        }
        if (const Shape patch = takePatch(pending, size, seed); areaOf(patch) <= most) {
            std::vector<Point> cells;
            for (const Span span : patch) {
                span.rect().forEachCell([&cells](Point cell) { cells.push_back(cell); });
            }
            visit(cells);
        }
    });
}

} // namespace

void despeckle(Map& map, int mostCells) {
    Grid& grid = map.grid;
    const Grid before = grid;
    const auto replace = [&](bool isSpeckFree, Tile tile) {
        const auto isSpeck = [=](Tile each) { return isFree(each) == isSpeckFree; };
        forEachSmallPatch(maskOf(before, isSpeck), grid.size(), mostCells, [&](std::span<const Point> patch) {
            const auto standsAlone = [&](Point cell) {
                return cell != map.start && cell != map.goal && before.at(cell) != kStair &&
                       std::ranges::all_of(kFlatSteps, [&](Point step) {
                           return before.contains(cell + step) &&
                                  (!isSpeckFree || before.at(cell + step) != kWall);
                       });
            };
            for (const Point cell :
                 std::ranges::all_of(patch, standsAlone) ? patch : std::span<const Point>()) {
                grid.set(cell, tile);
            }
        });
    };
    replace(false, kFloor);
    replace(true, kUnknown);
}

void cropToKnown(Project& project) {
    Map& map = project.map;
    Rect known;
    for (const Span row : map.grid.rows()) {
        const auto tiles = map.grid.tiles(row);
        const auto isKnown = [](Tile tile) { return tile != kUnknown; };
        const auto left = static_cast<int>(std::ranges::find_if(tiles, isKnown) - tiles.begin());
        known = known.united(
            {left, row.y,
             static_cast<int>(tiles.rend() - std::ranges::find_if(tiles | std::views::reverse, isKnown)),
             row.y + 1});
    }
    if (known.empty()) {
        return;
    }
    if (map.frame) {
        map.frame->origin = map.frame->toWorld({known.left - 0.5, known.bottom - 0.5}, map.grid.size());
    }
    map.grid = Grid({known.width(), known.height(), map.grid.levels()},
                    [&](Span row) { return &map.grid.row(row.y + known.top, row.z)[known.left]; });
    project.forEachPosition([&known](Point& point) { point = point - Point{known.left, known.top}; });
}

Map keepOutMask(Map map) {
    for (const Span row : map.grid.rows()) {
        std::ranges::replace(map.grid.editTiles(row), kUnknown, kFloor);
    }
    return map;
}

} // namespace wayfront
