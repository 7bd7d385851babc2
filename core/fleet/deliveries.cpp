#include "core/fleet/deliveries.h"

#include "core/grid/regions.h"

#include <utility>

namespace wayfront {

Deliveries::Deliveries(const Map& map, Fleet robots, std::uint64_t seed, const Progress& progress)
    : map_(asFleetsSeeIt(map)),
      robots_(withFreeGoals(std::move(robots))),
      problem_(map_, robots_, fleet::Budget(progress)),
      pibt_(problem_, seed),
      order_(pibt_.firstOrder()),
      random_(~seed),
      regions_(robots_.size()) {
    giveNewGoals(progress);
}

Fleet Deliveries::withFreeGoals(Fleet robots) const {
    for (Robot& robot : robots) {
        robot.goal = isFree(robot.start) && isFree(robot.goal) ? robot.goal : robot.start;
    }
    return robots;
}

int Deliveries::advance(const Progress& progress) {
    std::vector<Cell> waysOut = takeWaysOut();
    std::span<const Cell> next = pibt_.step(problem_.starts, order_, waysOut);
    if (next.empty()) {
        // Someone has no room to give way, so those under walls wait.
        std::ranges::transform(order_ | std::views::take(waysOut.size()), waysOut.begin(),
                               [this](int robot) { return problem_.starts[robot]; });
        next = pibt_.step(problem_.starts, order_, waysOut);
    }
    int arrivals = 0;
    for (std::size_t robot = 0; robot < next.size(); ++robot) {
        if (std::exchange(problem_.starts[robot], next[robot]) != next[robot]) {
            robots_[robot].start = problem_.map.point(next[robot]);
            arrivals += robots_[robot].start == robots_[robot].goal ? 1 : 0;
        }
    }
    order_ = pibt_.nextOrder(order_, problem_.starts);
    giveNewGoals(progress);
    return arrivals;
}

std::vector<Cell> Deliveries::takeWaysOut() {
    const auto rest = std::ranges::stable_partition(order_, [this](int robot) { return !regions_[robot]; });
    std::vector<Cell> ways;
    for (const int robot : std::span(order_.begin(), rest.begin())) {
        const Point side = robots_[robot].start + kSteps[random_.below(kStraightDirections)];
        ways.push_back(isFree(side) && !std::ranges::contains(ways, problem_.map.cell(side))
                           ? problem_.map.cell(side)
                           : problem_.starts[robot]);
    }
    return ways;
}

void Deliveries::findRegions() {
    const Size size = map_.grid.size();
    std::vector<std::uint8_t> pending =
        maskOf(map_.grid, [this](Tile tile) { return map_.rules.costOf(tile) != 0; });
    std::vector<std::size_t> unplaced(std::from_range, std::views::iota(0UZ, robots_.size()));
    std::erase_if(unplaced, [this](std::size_t robot) { return !isFree(robots_[robot].start); });
    while (!unplaced.empty()) {
        const auto region = std::make_shared<Region>(
            takeRegion(pending, size, robots_[unplaced.back()].start, climbsOf(map_)));
        for (std::int64_t cells = 0; const Span span : region->spans) {
            region->ends.push_back(cells += span.width());
        }
        std::erase_if(unplaced, [&](std::size_t robot) {
            regions_[robot] = region;
            return pending[Rect::of(size).indexOf(robots_[robot].start)] == 0;
        });
    }
}

void Deliveries::giveNewGoals(const Progress& progress) {
    for (std::size_t index = 0; index < robots_.size(); ++index) {
        Robot& robot = robots_[index];
        if (!regions_[index] && isFree(robot.start)) {
            findRegions();
        }
        const Region* region = regions_[index].get();
        const bool hasGoal =
            robot.start != robot.goal && isFree(robot.goal) && problem_.compasses[index].reachesStart();
        if (hasGoal || region == nullptr) {
            continue;
        }
        do {
            const std::int64_t number = random_.below(region->ends.back());
            const auto end = std::ranges::upper_bound(region->ends, number);
            const Span span = region->spans[end - region->ends.begin()];
            robot.goal = {span.right - static_cast<int>(*end - number), span.y, span.z};
        } while (robot.goal == robot.start && region->ends.back() > 1);
        progress.check();
        if (const Cell goal = problem_.map.cell(robot.goal); goal != problem_.compasses[index].goal()) {
            problem_.compasses[index] =
                fleet::Compass(problem_.map, goal, problem_.starts[index], fleet::Budget(progress));
        }
    }
}

} // namespace wayfront
