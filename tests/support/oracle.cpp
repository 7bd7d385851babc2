#include "tests/support/oracle.h"

#include <cmath>
#include <deque>
#include <limits>
#include <numbers>

namespace wayfront::test {

std::optional<double> naiveStepCost(const Grid& grid, Moves moves, Point from, Point to) {
    const auto open = [&](Point cell) {
        return grid.contains(cell) && grid.at(cell) >= 1 && grid.at(cell) <= 9;
    };
    const int columns = std::abs(to.x - from.x);
    const int rows = std::abs(to.y - from.y);
    if (!open(to) || std::max(columns, rows) != 1) {
        return std::nullopt;
    }
    if (columns + rows == 1) {
        return grid.at(to);
    }
    const int sides = static_cast<int>(open({from.x, to.y})) + static_cast<int>(open({to.x, from.y}));
    const bool legal = moves == Moves::EightSqueeze || (moves == Moves::EightCut && sides >= 1) ||
                       (moves == Moves::Eight && sides == 2);
    return legal ? std::optional(std::numbers::sqrt2 * grid.at(to)) : std::nullopt;
}

std::optional<double> naiveShortest(const Grid& grid, Moves moves, Point start, Point goal) {
    std::vector<double> best(grid.size().area(), std::numeric_limits<double>::infinity());
    const auto at = [&](Point cell) -> double& { return best[(cell.y * grid.width()) + cell.x]; };
    at(start) = 0;
    for (std::deque<Point> improved{start}; !improved.empty(); improved.pop_front()) {
        const Point from = improved.front();
        for (int i = 0; i < 9; ++i) {
            const Point to{from.x + (i % 3) - 1, from.y + (i / 3) - 1};
            const auto step = naiveStepCost(grid, moves, from, to);
            if (step && at(from) + *step < at(to) - 1e-9) {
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

Point randomPoint(Random& random, Size size) {
    return {random.below(size.width), random.below(size.height)};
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

} // namespace wayfront::test
