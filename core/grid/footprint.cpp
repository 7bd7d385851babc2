#include "core/grid/footprint.h"

#include <cmath>
#include <numbers>

namespace wayfront {
namespace {

// A radius converted from metres, such as 0.175 / 0.05, can come out a hair too large.
constexpr double kRadiusShortfall = 1 - 1e-9;

bool isObstacleAt(const Grid& grid, const Rules& rules, Point cell) {
    return grid.contains(cell) && rules.isObstacle(grid.at(cell));
}

/// The largest whole number below `value`.
int wholeBelow(double value) {
    return static_cast<int>(std::ceil(value)) - 1;
}

} // namespace

Footprint::Footprint(double radius)
    : radius_(radius * kRadiusShortfall),
      leastGap_(4 * radius_ * radius_),
      reach_(wholeBelow(radius_ + 0.5)) {}

std::int64_t Footprint::gapAlong(Point from, Point to, Point obstacle) {
    const auto gapFrom = [obstacle](Point halfCells) {
        const Point offset = halfCells - (obstacle * 2);
        return squaredLength({std::max(0, std::abs(offset.x) - 1), std::max(0, std::abs(offset.y) - 1)});
    };
    // A step comes nearest to a square at one of its ends or halfway.
    return std::min({gapFrom(from * 2), gapFrom(from + to), gapFrom(to * 2)});
}

int Footprint::rowsReachedAt(int columns) const {
    const double across = std::max(0.0, columns - 0.5);
    return wholeBelow(std::sqrt((radius_ * radius_) - (across * across)) + 0.5);
}

Directions Footprint::withoutGrazes(const Grid& grid, const Rules& rules, Point from,
                                    Directions steps) const {
    if (isPoint()) {
        return steps;
    }
    // Only a corner straight across from the step's middle is nearer to that than to its ends, and
    // of those only the furthest within the radius leaves the ends clear.
    const int depth = wholeBelow(radius_ / std::numbers::sqrt2);
    forEachDirection(steps & ~unsigned{legalSteps(Moves::Eight, steps)}, [&](Direction direction) {
        const Point step = kSteps[direction];
        const Point across = Point{step.x, -step.y} * depth;
        if (isObstacleAt(grid, rules, from + Point{step.x, 0} + across) ||
            isObstacleAt(grid, rules, from + Point{0, step.y} - across)) {
            steps ^= 1U << direction;
        }
    });
    return steps;
}

bool Footprint::clearsCornersBeside(const Grid& grid, const Rules& rules, Point from, Point to,
                                    Point at) const {
    const Point line = to - from;
    const std::int64_t lengthSquared = squaredLength(line);
    const auto isGrazed = [&](Point corner) { // The one at the top left of that cell.
        const Point offset = ((corner - from) * 2) - Point{1, 1};
        const std::int64_t along = (std::int64_t{offset.x} * line.x) + (std::int64_t{offset.y} * line.y);
        const double across =
            (static_cast<double>(offset.x) * line.y) - (static_cast<double>(offset.y) * line.x);
        return along > 0 && along < 2 * lengthSquared &&
               across * across < leastGap_ * static_cast<double>(lengthSquared) &&
               std::ranges::any_of(
                   std::array<Point, 4>{{{0, 0}, {1, 0}, {0, 1}, {1, 1}}},
                   [&](Point back) { return isObstacleAt(grid, rules, corner - back); });
    };
    // Such a corner lies within √2 of one of the two points a radius to either side of `at`.
    const double scale = radius_ / std::sqrt(static_cast<double>(lengthSquared));
    for (const double side : {-scale, scale}) {
        const Point nearest{static_cast<int>(std::lround(at.x + 0.5 - (side * line.y))),
                            static_cast<int>(std::lround(at.y + 0.5 + (side * line.x)))};
        if (isGrazed(nearest) ||
            std::ranges::any_of(kSteps, [&](Point step) { return isGrazed(nearest + step); })) {
            return false;
        }
    }
    return true;
}

} // namespace wayfront
