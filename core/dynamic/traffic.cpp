#include "core/dynamic/traffic.h"

#include "core/grid/shapes.h"

#include <algorithm>

namespace wayfront {

void Traffic::setMovers(const std::vector<Mover>& movers, const Map& map, Point robot) {
    std::vector<Vehicle> before = std::exchange(vehicles_, {});
    size_ = map.grid.size();
    occupied_.assign(movers.empty() ? 0 : size_.area(), false);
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
                 mover.patrolTo ? lineCells(mover.from, *mover.patrolTo) : std::vector<Point>()});
        }
    }
    for (Vehicle& vehicle : vehicles_) {
        if (!vehicle.position && isVacant(vehicle.mover.from, map, robot)) {
            place(vehicle, vehicle.mover.from);
            vehicle.index = 0;
        }
    }
}

bool Traffic::isVacant(Point cell, const Map& map, Point robot) const {
    return cell != robot && isStandable(map.grid, map.rules, cell) &&
           !occupied_[(cell.y * size_.width) + cell.x];
}

void Traffic::place(Vehicle& vehicle, std::optional<Point> cell) {
    if (vehicle.position) {
        occupied_[(vehicle.position->y * size_.width) + vehicle.position->x] = false;
    }
    if (cell) {
        occupied_[(cell->y * size_.width) + cell->x] = true;
    }
    vehicle.position = cell;
}

void Traffic::advance(const Map& map, Point robot) {
    for (Vehicle& vehicle : vehicles_) {
        if (!vehicle.position) {
            vehicle.index = 0;
            if (isVacant(vehicle.mover.from, map, robot)) {
                place(vehicle, vehicle.mover.from);
            }
        } else if (vehicle.route.empty()) {
            wander(vehicle, map, robot);
        } else if (vehicle.route.size() > 1) {
            patrol(vehicle, map, robot);
        }
    }
}

void Traffic::patrol(Vehicle& vehicle, const Map& map, Point robot) {
    constexpr int kPatience = 2;
    const int ahead = vehicle.index + vehicle.heading;
    if (ahead < 0 || ahead >= std::ssize(vehicle.route)) {
        vehicle.heading = -vehicle.heading;
    }
    if (const Point next = vehicle.route[vehicle.index + vehicle.heading]; isVacant(next, map, robot)) {
        vehicle.index += vehicle.heading;
        vehicle.heldUp = 0;
        place(vehicle, next);
    } else if (++vehicle.heldUp % kPatience == 0) {
        vehicle.heading = -vehicle.heading;
    }
}

void Traffic::wander(Vehicle& vehicle, const Map& map, Point robot) {
    constexpr int kTurnPercent = 20;
    const Point next = vehicle.position.value_or(robot) + kSteps[vehicle.heading];
    const bool moves = isVacant(next, map, robot);
    if (moves) {
        place(vehicle, next);
    }
    if (!moves || vehicle.random.chance(kTurnPercent)) {
        vehicle.heading = vehicle.random.below(4);
    }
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
