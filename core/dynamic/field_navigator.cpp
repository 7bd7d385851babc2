#include "core/dynamic/field_navigator.h"

#include <cmath>
#include <limits>

namespace wayfront {
namespace {

constexpr int kPatchRadius = 7;
constexpr std::size_t kLookahead = 10;
constexpr int kTrappedAfter = 5;
constexpr int kEscapeSteps = 6;
constexpr float kBlockedPotential = std::numeric_limits<float>::infinity();

double distanceBetween(Point a, Point b) {
    return std::sqrt(static_cast<double>(squaredLength(a - b)));
}

double potentialAt(Point cell, std::span<const Point> path, const Situation& situation) {
    constexpr double kOffPathCost = 1.2;
    constexpr double kRepulsion = 6;
    constexpr double kRepulsionRange = 3.5;
    // The cheapest way to rejoin the path and follow it.
    double potential = std::numeric_limits<double>::max();
    double remaining = 0;
    for (std::size_t i = path.size(); i-- > 0;) {
        potential = std::min(potential, remaining + (kOffPathCost * distanceBetween(cell, path[i])));
        remaining += i > 0 ? distanceBetween(path[i], path[i - 1]) : 0;
    }
    // Fading the push near the goal lets the robot arrive beside an obstacle.
    const double caution = std::min(1.0, distanceBetween(cell, situation.goal) / kRepulsionRange);
    for (const Point mover : situation.nearby) {
        potential +=
            caution * kRepulsion * std::max(0.0, (1 / distanceBetween(cell, mover)) - (1 / kRepulsionRange));
    }
    return potential;
}

Directions legalStepsFrom(const Situation& situation) {
    unsigned free = 0;
    for (Direction direction = 0; direction < kDirections; ++direction) {
        const Point cell = situation.robot + kSteps[direction];
        free |= static_cast<unsigned>(isStandable(situation.crowded, situation.rules, cell)) << direction;
    }
    return legalSteps(situation.rules.moves, static_cast<Directions>(free));
}

} // namespace

FieldPatch FieldNavigator::fieldAround(const Situation& situation) const {
    const auto path = route_.ahead().first(std::min(kLookahead, route_.ahead().size()));
    FieldPatch patch{Rect::spanning(situation.robot, situation.robot)
                         .grown(kPatchRadius)
                         .clippedTo(Rect::of(situation.crowded.size())),
                     {}};
    for (int y = patch.area.top; y < patch.area.bottom; ++y) {
        for (int x = patch.area.left; x < patch.area.right; ++x) {
            const bool blocked = !isStandable(situation.crowded, situation.rules, {x, y});
            patch.values.push_back(blocked ? kBlockedPotential
                                           : static_cast<float>(potentialAt({x, y}, path, situation)));
        }
    }
    return patch;
}

Decision FieldNavigator::decide(const Situation& situation, const Progress& progress) {
    Decision decision;
    const std::size_t before = route_.ahead().size();
    const bool onPath = route_.advanceTo(situation.robot, kLookahead);
    ticksWithoutGain_ = route_.ahead().size() < before ? 0 : ticksWithoutGain_ + 1;
    const bool strayed = before > 0 && !onPath && situation.nearby.empty();
    if (situation.still != still_ || situation.goal != goal_ || strayed) {
        still_ = situation.still;
        goal_ = situation.goal;
        route_.replan(still_, situation, decision, progress);
    }
    if (!route_.ahead().empty() && !situation.nearby.empty() && ticksWithoutGain_ >= kTrappedAfter) {
        route_.replan(situation.crowded, situation, decision, progress);
        if (route_.ahead().empty()) {
            route_.replan(still_, situation, decision, progress);
        }
        ticksWithoutGain_ = 0;
        escapeSteps_ = kEscapeSteps;
    }
    decision.hasPath = !route_.ahead().empty();
    if (!decision.hasPath) {
        return decision;
    }

    decision.field = fieldAround(situation);
    const Directions legal = legalStepsFrom(situation);
    if (situation.nearby.empty() || escapeSteps_ > 0) {
        const Point next = route_.ahead()[1];
        if (contains(legal, directionOf(next - situation.robot))) {
            decision.next = next;
        }
        escapeSteps_ = std::max(0, escapeSteps_ - 1);
        return decision;
    }
    forEachDirection(legal, [&](Direction direction) {
        const Point cell = situation.robot + kSteps[direction];
        if (decision.field.at(cell) < decision.field.at(decision.next.value_or(situation.robot))) {
            decision.next = cell;
        }
    });
    return decision;
}

} // namespace wayfront
