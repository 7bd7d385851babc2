#include "core/grid/footprint.h"

#include <cmath>
#include <limits>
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

Footprint::Footprint(const Rules& rules)
    : radius_(rules.radius * kRadiusShortfall),
      leastGap_(4 * radius_ * radius_),
      reach_(wholeBelow(radius_ + 0.5)),
      isBall_(isVolume(rules.moves)) {}

std::int64_t Footprint::gapAlong(Point from, Point to, Point obstacle) const {
    const auto gapFrom = [obstacle](Point halfCells) {
        const Point offset = halfCells - (obstacle * 2);
        const auto beyondFace = [](int side) { return std::max(0, std::abs(side) - 1); };
        return squaredLength({beyondFace(offset.x), beyondFace(offset.y), beyondFace(offset.z)});
    };
    if (!isBall_ && obstacle.z != from.z && obstacle.z != to.z) {
        return std::numeric_limits<std::int64_t>::max();
    }
    if (from.z != to.z) { // The whole box round such a step must be clear.
        return gapFrom(Rect::spanning(from, to).nearestTo(obstacle) * 2);
    }
    // Any other comes nearest to a square at one of its ends or halfway.
    return std::min({gapFrom(from * 2), gapFrom(from + to), gapFrom(to * 2)});
}

int Footprint::reachAt(int first, int second) const {
    const auto squared = [](int cells) { return std::pow(std::max(0.0, cells - 0.5), 2); };
    const double left = (radius_ * radius_) - squared(first) - squared(second);
    return left > 0 ? wholeBelow(std::sqrt(left) + 0.5) : -1;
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
                            static_cast<int>(std::lround(at.y + 0.5 + (side * line.x))), at.z};
        if (isGrazed(nearest) ||
            std::ranges::any_of(kFlatSteps, [&](Point step) { return isGrazed(nearest + step); })) {
            return false;
        }
    }
    return true;
}

} // namespace wayfront
