#include "core/fleet/cbs/corridor.h"

#include <queue>

#include <utility>

namespace wayfront::fleet {

namespace {

/// The first tick from `tick` on at which a robot may take a step.
int firstAllowed(const Limits& limits, Cell from, Cell to, int tick) {
    for (const Ban& ban : limits.bansOn(to)) {
        tick = ban.forbids(from, to, tick) ? ban.last + 1 : tick;
    }
    return tick;
}

} // namespace

std::vector<Cell> Corridors::corridorOf(const Conflict& conflict) const {
    const Roadmap& map = problem_->map;
    const Cell cell = conflict.cellOf(0);
    // The neighbour that a robot came from, or goes on to; 0 if there is none.
    const auto beside = [&](int side, int way) -> Cell {
        const Path& path = conflict.courses[side]->path;
        int tick = conflict.tick;
        while (tick >= 0 && tick <= costOf(path) && path[tick] == cell) {
            tick += way;
        }
        return tick >= 0 && tick <= costOf(path) ? path[tick] : 0;
    };
    std::vector<Cell> cells;
    if (const Cell before = beside(0, -1); before != 0 && (conflict.isSwap || before == beside(1, 1))) {
        cells = {before, cell};
    } else if (const Cell after = beside(0, 1); after != 0 && after == beside(1, -1)) {
        cells = {cell, after};
    } else {
        return {};
    }
    for (const int side : {0, 1}) {
        const Cell goal = conflict.courses[side]->path.back();
        while (map.degreeOf(cells.back()) == 2 && cells.back() != goal) {
            Cell onward = 0;
            map.forEachNeighbour(cells.back(),
                                 [&](Cell next) { onward = next != cells.end()[-2] ? next : onward; });
            if (onward == cells.front()) {
                break;
            }
            cells.push_back(onward);
        }
        std::ranges::reverse(cells);
    }
    return cells;
}

std::optional<Split> Corridors::split(const Conflict& conflict) {
    const std::vector<Cell> cells = corridorOf(conflict);
    if (cells.empty()) {
        return std::nullopt;
    }
    const auto placeOfStart = [&](int side) {
        return std::ranges::find(cells, conflict.courses[side]->path.front());
    };
    if (placeOfStart(0) != cells.end() && placeOfStart(0) > placeOfStart(1)) {
        return std::nullopt; // They are past each other from the start.
    }
    const int length = static_cast<int>(cells.size()) - 1;
    const std::array ends{cells.back(), cells.front()};
    const std::array insides{cells[length - 1], cells[1]};
    std::array<int, 2> ticks{};
    for (const int side : {0, 1}) {
        const Path& path = conflict.courses[side]->path;
        ticks[side] = static_cast<int>(std::ranges::find(path, ends[side]) - path.begin());
        if (ticks[side] == 0 || ticks[side] > costOf(path) || path[ticks[side] - 1] != insides[side]) {
            return std::nullopt;
        }
    }
    const auto arrivalsOf = [&](int side) {
        return arrivalsAt(*conflict.courses[side], ends[side], insides[side],
                          std::max(ticks[side], ticks[1 - side] + length));
    };
    const std::array arrivals{arrivalsOf(0), arrivalsOf(1)};
    std::array<std::vector<Ban>, 2> bans;
    for (const int side : {0, 1}) {
        const int last = std::min(arrivals[side].round - 1, arrivals[1 - side].through + length);
        if (last < ticks[side]) {
            return std::nullopt;
        }
        bans[side] = {{ends[side], 0, last}};
    }
    return Split::ofBans(Reasoning::Corridor, conflict, std::move(bans));
}

Corridors::Arrivals Corridors::arrivalsAt(const Course& course, Cell end, Cell inside, int enough) {
    const auto [known, isNew] = known_.try_emplace({course.leeway, end, inside, enough});
    Arrivals& arrivals = known->second;
    if (!isNew) {
        return arrivals;
    }
    // The way to the goal steers this search too, since no step shortens it by more than 1.
    const Compass& compass = problem_->compasses[course.leeway->robot];
    const int distance = problem_->distances[course.leeway->robot];
    int endDistance = distance;
    for (auto cell = course.path.begin(); *cell != end; ++cell) {
        endDistance = cell[1] == cell[0] ? endDistance : compass.distanceAt(cell[1], endDistance);
    }
    using Entry = std::tuple<int, int, Cell>; // Arrival plus distance, distance, cell.
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
    open.emplace(distance, distance, course.path.front());
    marks_[course.path.front()] = {++search_, 0};
    arrivals.round = enough + 1;
    // It may wait anywhere, which can only make it sooner.
    while (!open.empty() && std::get<0>(open.top()) - endDistance <=
                                std::min(enough, std::max(arrivals.round, arrivals.through))) {
        const auto [total, left, cell] = open.top();
        open.pop();
        if (total - left > marks_[cell].arrival) {
            continue;
        }
        problem_->map.forEachNeighbour(cell, [&](Cell next) {
            const int arrival = firstAllowed(*course.leeway->limits, cell, next, total - left + 1);
            if (next == end) {
                int& best = cell == inside ? arrivals.through : arrivals.round;
                best = std::min(best, arrival);
            } else if (Mark& mark = marks_[next]; mark.search != search_ || arrival < mark.arrival) {
                mark = {search_, arrival};
                const int then = compass.distanceAt(next, left);
                open.emplace(arrival + then, then, next);
            }
        });
    }
    return arrivals;
}

} // namespace wayfront::fleet
