#include "core/fleet/fleet.h"

#include "core/base/random.h"
#include "core/grid/regions.h"

#include <unordered_map>
#include <unordered_set>

namespace wayfront {

namespace {

/// `count` different cells of a region, in random order.
std::vector<Point> drawCells(const Shape& region, int count, Random& random) {
    std::vector<Point> cells;
    std::int64_t left = areaOf(region);
    for (const Span span : region) {
        span.rect().forEachCell([&](Point cell) {
            if (random.below(left--) < count - std::ssize(cells)) {
                cells.push_back(cell);
            }
        });
    }
    random.shuffle(cells);
    return cells;
}

/// Tries the cells round one on its level, nearest first.
template <class Test>
std::optional<Point> firstNearby(Point centre, Test test) {
    constexpr int kFurthest = 24;
    for (int distance = 1; distance <= kFurthest; ++distance) {
        for (int along = 0; along < distance; ++along) {
            for (Direction side = 0; side < kStraightDirections; ++side) {
                if (const Point cell = centre + (kSteps[side] * (distance - along)) +
                                       (kSteps[(side + 1) % kStraightDirections] * along);
                    test(cell)) {
                    return cell;
                }
            }
        }
    }
    return std::nullopt;
}

} // namespace

void requireValid(const Map& map, const Fleet& fleet) {
    const Grid& grid = map.grid;
    const Rules& rules = map.rules;
    if (fleet.size() > kMaxRobots) {
        throw InputError(
            Text::tr("%1 robots are too many; the limit is %2").arg(fleet.size()).arg(kMaxRobots));
    }
    const auto requireOwn = [&](Point Robot::* end, const Text& role, const Text& clash) {
        std::unordered_map<std::size_t, int> owners(fleet.size());
        for (int robot = 0; robot < std::ssize(fleet); ++robot) {
            const Point cell = fleet[robot].*end;
            if (!isStandable(grid, rules, cell)) {
                requireStandable(grid, rules, cell, role.arg(robot));
            }
            if (const auto [owner, isNew] = owners.emplace(Rect::of(grid.size()).indexOf(cell), robot);
                !isNew) {
                throw InputError(clash.arg(owner->second).arg(robot).arg(toString(cell, grid.size())));
            }
        }
    };
    requireOwn(&Robot::start, Text::tr("robot %1's start"),
               Text::tr("robots %1 and %2 have the same start, %3"));
    requireOwn(&Robot::goal, Text::tr("robot %1's goal"),
               Text::tr("robots %1 and %2 have the same goal, %3"));
}

void repairFleet(const Map& map, Fleet& fleet) {
    const Rect whole = Rect::of(map.grid.size());
    for (const auto end : {&Robot::start, &Robot::goal}) {
        const auto isFree = [&map](Point cell) { return isStandable(map.grid, map.rules, cell); };
        if (std::ranges::all_of(fleet, isFree, end)) {
            continue;
        }
        std::erase_if(fleet, [&](const Robot& robot) { return !whole.contains(robot.*end); });
        std::unordered_set<std::size_t> taken(
            std::from_range,
            fleet | std::views::transform([&](const Robot& robot) { return whole.indexOf(robot.*end); }));
        const auto isVacant = [&](Point cell) {
            return isFree(cell) && taken.insert(whole.indexOf(cell)).second;
        };
        for (Robot& robot : fleet) {
            if (!isFree(robot.*end)) {
                robot.*end = firstNearby(robot.*end, isVacant).value_or(robot.*end);
            }
        }
        std::erase_if(fleet, [&](const Robot& robot) { return !isFree(robot.*end); });
    }
}

Fleet scatterRobots(const Map& map, int count, std::uint64_t seed) {
    const Map seen = asFleetsSeeIt(map);
    const Shape region =
        largestRegion(maskOf(map.grid, [&map](Tile tile) { return map.rules.costOf(tile) != 0; }),
                      map.grid.size(), climbsOf(seen));
    if (count > areaOf(region)) {
        throw InputError(Text::tr("%1 robots do not fit in the map's largest region, which has %2 cells")
                             .arg(count)
                             .arg(areaOf(region)));
    }
    Random random(seed);
    const std::vector<Point> starts = drawCells(region, count, random);
    const std::vector<Point> goals = drawCells(region, count, random);
    Fleet fleet;
    for (int robot = 0; robot < count; ++robot) {
        fleet.push_back({starts[robot], goals[robot]});
    }
    return fleet;
}

Text ignoredByFleets(const Map& map) {
    Text list;
    list = map.grid.hasTerrain() ? list.listedWith(Text::tr("terrain")) : list;
    list = (map.grid.hasLevels() ? map.rules.moves : withinLevel(map.rules.moves)) != Moves::Four
               ? list.listedWith(Text::tr("moves %1").arg(rowOf(movesTable(), map.rules.moves).name))
               : list;
    return map.rules.radius > 0 ? list.listedWith(Text::tr("the radius")) : list;
}

} // namespace wayfront
