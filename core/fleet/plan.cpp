#include "core/fleet/plan.h"

namespace wayfront {

int FleetPlan::costOf(int robot) const {
    const std::vector<Point>& path = paths[robot];
    return static_cast<int>(path.rend() -
                            std::ranges::find_if(path | std::views::reverse,
                                                 [&path](Point cell) { return cell != path.back(); }));
}

std::int64_t FleetPlan::sumOfCosts() const {
    std::int64_t sum = 0;
    for (int robot = 0; robot < robots(); ++robot) {
        sum += costOf(robot);
    }
    return sum;
}

int FleetPlan::makespan() const {
    int last = 0;
    for (int robot = 0; robot < robots(); ++robot) {
        last = std::max(last, costOf(robot));
    }
    return last;
}

Fleet FleetPlan::ends() const {
    Fleet fleet;
    for (const std::vector<Point>& path : paths) {
        fleet.push_back({path.front(), path.back()});
    }
    return fleet;
}

} // namespace wayfront
