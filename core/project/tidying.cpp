#include "core/project/tidying.h"

#include "core/grid/regions.h"

namespace wayfront {

namespace {

/// Calls visit(cells) for each patch of cells that are set in `pending`, joined even corner to corner, that
/// has up to `most` of them.
template <class Visit>
void forEachSmallPatch(std::vector<std::uint8_t> pending, Size size, int most, Visit visit) {
    const Rect whole = Rect::of(size);
    std::vector<Point> patch;
    whole.forEachCell([&](Point seed) {
        if (pending[whole.indexOf(seed)] == 0) {
            return;
        }
        std::int64_t cells = 0;
        patch.clear();
        for (std::vector<Point> seeds{seed}; !seeds.empty();) {
            const Point next = seeds.back();
            seeds.pop_back();
            for (const Span span :
                 pending[whole.indexOf(next)] != 0 ? takeRegion(pending, size, next) : Shape()) {
                if ((cells += span.width()) <= most) {
                    span.rect().forEachCell([&](Point cell) { patch.push_back(cell); });
                }
                for (const Point corner : {Point{span.left - 1, span.y - 1},
                                           {span.right, span.y - 1},
                                           {span.left - 1, span.y + 1},
                                           {span.right, span.y + 1}}) {
                    if (size.contains(corner) && pending[whole.indexOf(corner.onLevel(span.z))] != 0) {
                        seeds.push_back(corner.onLevel(span.z));
                    }
                }
            }
        }
        if (cells <= most) {
            visit(patch);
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
             static_cast<int>(tiles.rend() - std::find_if(tiles.rbegin(), tiles.rend(), isKnown)),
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
