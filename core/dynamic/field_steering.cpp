#include "core/dynamic/field_steering.h"

#include <cmath>
#include <limits>

namespace wayfront {
namespace {

constexpr int kPatchRadius = 7;
constexpr std::size_t kLookahead = 10;
constexpr int kTrappedAfter = 3;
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

} // namespace

FieldPatch FieldSteering::fieldAround(const Situation& situation) const {
    const auto path = route_.ahead().first(std::min(kLookahead, route_.ahead().size()));
    FieldPatch patch{
        Rect::around(situation.robot, kPatchRadius, 1).clippedTo(Rect::of(situation.crowded.size())), {}};
    patch.area.forEachCell([&](Point cell) {
        const bool blocked = !isStandable(situation.crowded, situation.rules, cell);
        patch.values.push_back(blocked ? kBlockedPotential
                                       : static_cast<float>(potentialAt(cell, path, situation)));
    });
    return patch;
}

void FieldSteering::goRound(const Situation& situation, Decision& decision, const Progress& progress) {
    const Grid before = shunned_.value_or(Grid());
    Grid& shunned = shunned_ ? *shunned_ : shunned_.emplace(situation.crowded);
    for (const Point mover : situation.nearby) {
        addObstacle(shunned, situation.rules, mover);
    }
    if (shunned == before && route_.ahead().front() == situation.robot) {
        return;
    }
    for (const Grid* grid : {&std::as_const(shunned), &situation.crowded, &situation.still}) {
        if (isStandable(*grid, situation.rules, situation.robot)) {
            route_.replan(*grid, situation, decision, progress);
            if (!route_.ahead().empty()) {
                return;
            }
        }
        shunned = situation.crowded;
    }
}

Decision FieldSteering::decide(const Situation& situation, const Progress& progress) {
    Decision decision;
    const bool onPath = route_.advanceTo(situation.robot, kLookahead);
    const bool isNew = situation.still != still_ || situation.goal != goal_;
    if (isNew || (!route_.ahead().empty() && !onPath && situation.nearby.empty())) {
        still_ = situation.still;
        goal_ = situation.goal;
        shunned_.reset();
        route_.replan(still_, situation, decision, progress);
    }
    if (isNew || route_.ahead().size() < fewestAhead_) {
        fewestAhead_ = route_.ahead().size();
        ticksWithoutGain_ = 0;
        if (situation.nearby.empty()) {
            shunned_.reset();
        }
    } else {
        ++ticksWithoutGain_;
    }
    if (!route_.ahead().empty() &&
        (shunned_ || (!situation.nearby.empty() && ticksWithoutGain_ >= kTrappedAfter))) {
        goRound(situation, decision, progress);
    }
    decision.hasPath = !route_.ahead().empty();
    if (!decision.hasPath) {
        return decision;
    }

    decision.field = fieldAround(situation);
    const unsigned legal = legalStepsAt(situation.crowded, situation.rules, situation.robot);
    if (situation.nearby.empty() || shunned_) {
        const Point next = route_.ahead()[1];
        if (contains(legal, directionOf(next - situation.robot))) {
            decision.next = next;
        }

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
