#include "core/dynamic/traffic.h"

#include "core/grid/footprint.h"
#include "core/grid/shapes.h"

#include <algorithm>
#include <ranges>

namespace wayfront {

namespace {

std::int64_t keyOf(Point cell) {
    return dot(cell, {1, kMaxSide, kMaxSide * kMaxSide});
}

} // namespace

void Traffic::setMovers(const std::vector<Mover>& movers, const Map& map, RobotStep robot) {
    std::vector<Vehicle> before = std::exchange(vehicles_, {});
    occupied_.clear();
    auto known = before.begin();
    for (const Mover& mover : movers) {
        // Edits keep the order of the obstacles that stay.
        if (const auto match = std::ranges::find(known, before.end(), mover, &Vehicle::mover);
            match != before.end()) {
            Vehicle& kept = vehicles_.emplace_back(std::move(*match));
            const std::optional<Point> cell = std::exchange(kept.position, std::nullopt);
            if (cell && isVacant(*cell, map, robot)) {
                place(kept, cell);
            }
            known = match + 1;
        } else {
            vehicles_.push_back(
                {mover, Random(mover.seed),
                 mover.patrolTo ? std::make_shared<std::vector<Point>>(lineCells(mover.from, *mover.patrolTo))
                                : nullptr});
        }
    }
    for (Vehicle& vehicle : vehicles_) {
        if (!vehicle.position && isVacant(vehicle.mover.from, map, robot)) {
            place(vehicle, vehicle.mover.from);
            vehicle.index = 0;
        }
    }
}

bool Traffic::isVacant(Point cell, const Map& map, RobotStep robot) const {
    const Footprint footprint(map.rules);
    return cell != robot.to && isStandable(map.grid, map.rules, cell) && !occupied_.contains(keyOf(cell)) &&
           !footprint.overlaps(footprint.gapAlong(robot.from, robot.to, cell));
}

void Traffic::place(Vehicle& vehicle, std::optional<Point> cell) {
    if (vehicle.position) {
        occupied_.erase(keyOf(*vehicle.position));
    }
    if (cell) {
        occupied_.insert(keyOf(*cell));
    }
    vehicle.position = cell;
}

void Traffic::advance(const Map& map, RobotStep robot) {
    for (Vehicle& vehicle : vehicles_) {
        if (!vehicle.position) {
            vehicle.index = 0;
            if (isVacant(vehicle.mover.from, map, robot)) {
                place(vehicle, vehicle.mover.from);
            }
        } else if (!vehicle.route) {
            wander(vehicle, map, robot);
        } else if (vehicle.route->size() > 1) {
            patrol(vehicle, map, robot);
        }
    }
}

void Traffic::patrol(Vehicle& vehicle, const Map& map, RobotStep robot) {
    constexpr int kPatience = 2;
    const int ahead = vehicle.index + vehicle.heading;
    if (ahead < 0 || ahead >= std::ssize(*vehicle.route)) {
        vehicle.heading = -vehicle.heading;
    }
    if (const Point next = (*vehicle.route)[vehicle.index + vehicle.heading]; isVacant(next, map, robot)) {
        vehicle.index += vehicle.heading;
        vehicle.heldUp = 0;
        place(vehicle, next);
    } else if (++vehicle.heldUp == kPatience) {
        vehicle.heldUp = 0;
        vehicle.heading = -vehicle.heading;
    }
}

void Traffic::wander(Vehicle& vehicle, const Map& map, RobotStep robot) {
    constexpr int kTurnPercent = 20;
    const Point next = *vehicle.position + kSteps[vehicle.heading];
    const bool moves = isVacant(next, map, robot);
    if (moves) {
        place(vehicle, next);
    }
    if (!moves || vehicle.random.chance(kTurnPercent)) {
        vehicle.heading = vehicle.random.below(4);
    }
}

Traffic Traffic::nearest(Point cell, std::size_t most) const {
    const auto distance = [cell](const Vehicle& vehicle) {
        return squaredLength(vehicle.position.value_or(vehicle.mover.from) - cell);
    };
    auto distances = vehicles_ | std::views::transform(distance) | std::ranges::to<std::vector>();
    std::ranges::sort(distances);
    Traffic few;
    for (const Vehicle& vehicle : vehicles_) { // In order, since that decides who gets a vacant cell.
        if (distances.size() <= most || distance(vehicle) < distances[most]) {
            few.place(few.vehicles_.emplace_back(vehicle), vehicle.position);
        }
    }
    return few;
}

std::uint64_t Traffic::fingerprint() const {
    std::uint64_t hash = 0;
    for (const Vehicle& vehicle : vehicles_) {
        const int motion = ((vehicle.heading + 1) * 2) + vehicle.heldUp;
        const std::int64_t where = keyOf(vehicle.position.value_or(Point{-1, 0}));
        hash = Random(hash + Random(vehicle.random).next() + (where * 16) + motion).next();
    }
    return hash;
}

std::vector<Point> Traffic::positions() const {
    std::vector<Point> cells;
    for (const Vehicle& vehicle : vehicles_) {
        if (vehicle.position) {
            cells.push_back(*vehicle.position);
        }
    }
    return cells;
}

} // namespace wayfront
