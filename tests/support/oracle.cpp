#include "tests/support/oracle.h"

#include <cmath>
#include <deque>
#include <limits>
#include <numbers>

namespace wayfront::test {

std::optional<double> naiveStepCost(const Grid& grid, Moves moves, Point from, Point to) {
    const auto open = [&](Point cell) {
        return grid.contains(cell) && ((grid.at(cell) >= 1 && grid.at(cell) <= 9) || grid.at(cell) == kStair);
    };
    const int columns = std::abs(to.x - from.x);
    const int rows = std::abs(to.y - from.y);
    const int levels = std::abs(to.z - from.z);
    if (!open(to) || std::max({columns, rows, levels}) != 1) {
        return std::nullopt;
    }
    const double cost = grid.at(to) == kStair ? 1 : grid.at(to);
    if (moves == Moves::TwentySix) {
        bool isOpen = true;
        Rect::spanning(from, to).forEachCell([&](Point cell) { isOpen &= open(cell); });
        return isOpen ? std::optional(std::sqrt(columns + rows + levels) * cost) : std::nullopt;
    }
    if (levels == 1) {
        return columns + rows == 0 &&
                       (moves == Moves::Six || (grid.at(from) == kStair && grid.at(to) == kStair))
                   ? std::optional(cost)
                   : std::nullopt;
    }
    if (columns + rows == 1) {
        return cost;
    }
    const int sides =
        static_cast<int>(open({from.x, to.y, to.z})) + static_cast<int>(open({to.x, from.y, to.z}));
    const bool legal = moves == Moves::EightSqueeze || (moves == Moves::EightCut && sides >= 1) ||
                       (moves == Moves::Eight && sides == 2);
    return legal ? std::optional(std::numbers::sqrt2 * cost) : std::nullopt;
}

std::optional<double> naiveShortest(const Grid& grid, Moves moves, Point start, Point goal,
                                    const std::function<bool(Point, Point)>& allows) {
    std::vector<double> best(grid.size().volume(), std::numeric_limits<double>::infinity());
    const auto at = [&](Point cell) -> double& {
        return best[(((cell.z * grid.height()) + cell.y) * grid.width()) + cell.x];
    };
    at(start) = 0;
    for (std::deque<Point> improved{start}; !improved.empty(); improved.pop_front()) {
        const Point from = improved.front();
        for (int i = grid.hasLevels() ? 0 : 9; i < (grid.hasLevels() ? 27 : 18); ++i) {
            const Point to{from.x + (i % 3) - 1, from.y + (i / 3 % 3) - 1, from.z + (i / 9) - 1};
            const auto step = naiveStepCost(grid, moves, from, to);
            if (step && at(from) + *step < at(to) - 1e-9 && (!allows || allows(from, to))) {
                at(to) = at(from) + *step;
                improved.push_back(to);
            }
        }
    }
    return std::isinf(at(goal)) ? std::nullopt : std::optional(at(goal));
}

std::optional<double> naivePathCost(const Grid& grid, Moves moves, std::span<const Point> path) {
    double total = 0;
    for (std::size_t i = 1; i < path.size(); ++i) {
        const auto step = naiveStepCost(grid, moves, path[i - 1], path[i]);
        if (!step) {
            return std::nullopt;
        }
        total += *step;
    }
    return total;
}

std::vector<Point> naiveExpansionOrder(const Map& map, bool guided) {
    struct Open {
        Point cell;
        int g;
        int key;
        bool raisedKey;
    };
    const auto h = [&](Point cell) {
        return guided ? std::abs(cell.x - map.goal->x) + std::abs(cell.y - map.goal->y) : 0;
    };
    std::vector<Open> open{{*map.start, 0, h(*map.start), false}}; // Oldest first.
    std::vector<Point> taken;
    while (!open.empty() && (taken.empty() || taken.back() != map.goal)) {
        auto best = std::ranges::min_element(open, {}, &Open::key);
        for (auto each = open.begin(); each != open.end(); ++each) {
            best = each->key == best->key && !each->raisedKey ? each : best;
        }
        const Open from = *best;
        open.erase(best);
        taken.push_back(from.cell);
        for (const Point step : {Point{1, 0}, {0, 1}, {-1, 0}, {0, -1}}) {
            const Point to = from.cell + step;
            const auto cost = naiveStepCost(map.grid, Moves::Four, from.cell, to);
            const int g = from.g + static_cast<int>(cost.value_or(0));
            std::erase_if(open, [&](const Open& each) { return cost && each.cell == to && g < each.g; });
            if (cost && !std::ranges::contains(taken, to) && !std::ranges::contains(open, to, &Open::cell)) {
                open.push_back({to, g, g + h(to), g + h(to) > from.key});
            }
        }
    }
    return taken;
}

double naiveDistance(Point from, Point to, Point cell) {
    const auto at = [&](double share) {
        return std::hypot(std::max(0.0, std::abs(std::lerp(from.x, to.x, share) - cell.x) - 0.5),
                          std::max(0.0, std::abs(std::lerp(from.y, to.y, share) - cell.y) - 0.5),
                          std::max(0.0, std::abs(std::lerp(from.z, to.z, share) - cell.z) - 0.5));
    };
    // It is convex along the line.
    double low = 0;
    for (double high = from == to ? 0 : 1; high - low > 1e-10;) {
        const double third = (high - low) / 3;
        at(low + third) < at(high - third) ? high -= third : low += third;
    }
    return at(low);
}

double naiveClearance(const Grid& grid, const Rules& rules, Point from, Point to) {
    double least = std::numeric_limits<double>::infinity();
    const int reach = static_cast<int>(rules.radius) + 2;
    const Rect near = Rect::spanning(from, to).grown(
        reach, rules.moves == Moves::Six || rules.moves == Moves::TwentySix ? reach : 0);
    near.clippedTo(Rect::of(grid.size())).forEachCell([&](Point cell) {
        if (grid.at(cell) == kWall || (grid.at(cell) == kUnknown && !rules.crossUnknown)) {
            least = std::min(least, naiveDistance(from, to, cell));
        }
    });
    return least;
}

Grid naiveInflated(const Grid& grid, const Rules& rules) {
    Grid inflated = grid;
    Rect::of(grid.size()).forEachCell([&](Point cell) {
        if (naiveClearance(grid, rules, cell, cell) < std::max(0.1, rules.radius - kTolerance)) {
            inflated.set(cell, kWall);
        } else if (grid.at(cell) == kUnknown) {
            inflated.set(cell, kFloor);
        }
    });
    return inflated;
}

Point randomPoint(Random& random, Size size) {
    return {random.below(size.width), random.below(size.height),
            size.hasLevels() ? random.below(size.levels) : 0};
}

Map randomMap(Random& random, int maxSide, bool terrain) {
    const auto side = [&] { return random.chance(8) ? 1 : 1 + random.below(maxSide); };
    Map map{Grid({side(), side()})};
    const int density = random.below(40);
    for (int y = 0; y < map.grid.height(); ++y) {
        for (Tile& tile : map.grid.editRow(y)) {
            const auto cost = static_cast<Tile>(terrain ? 1 + random.below(9) : 1);
            tile = random.chance(density) ? kWall : cost;
        }
    }
    for (auto* endpoint : {&map.start, &map.goal}) {
        map.grid.set(endpoint->emplace(randomPoint(random, map.grid.size())), kFloor);
    }
    return map;
}

Map randomLevels(Random& random, int maxSide, bool terrain) {
    const auto side = [&] { return random.chance(8) ? 1 : 1 + random.below(maxSide); };
    Map map{Grid({side(), side(), 2 + random.below(maxSide)})};
    const int walls = random.below(random.chance(50) ? 6 : 45);
    const int stairs = random.below(random.chance(50) ? 4 : 30);
    Rect::of(map.grid.size()).forEachCell([&](Point cell) {
        const bool isStair =
            random.chance(cell.z > 0 && map.grid.at(cell - Point{0, 0, 1}) == kStair ? 60 : stairs);
        const auto ground = static_cast<Tile>(terrain ? 1 + random.below(9) : 1);
        map.grid.set(cell, isStair ? kStair : ground);
        if (random.chance(walls)) {
            map.grid.set(cell, kWall);
        }
    });
    for (auto* endpoint : {&map.start, &map.goal}) {
        map.grid.set(endpoint->emplace(randomPoint(random, map.grid.size())),
                     random.chance(20) ? kStair : kFloor);
    }
    return map;
}

} // namespace wayfront::test
