#include "core/fleet/cbs/crowd.h"

#include <utility>

namespace wayfront::fleet {

void Crowd::put(int robot, const Course* course) {
    if (const Course* old = std::exchange(courses_[robot], course); old != course) {
        if (old != nullptr) {
            timetable_.remove(robot, old->path);
        }
        if (course != nullptr) {
            timetable_.add(robot, course->path);
        }
    }
}

Path Crowd::clearestPath(const Diagram& diagram) {
    ways_.assign(diagram.size(), {kForever, 0});
    ways_[0].collisions = 0;
    for (int tick = 1; tick <= diagram.cost(); ++tick) {
        for (const int node : diagram.layer(tick - 1)) {
            for (const int next : diagram.after(node)) {
                int collisions = ways_[node].collisions;
                if (collisions < ways_[next].collisions) {
                    timetable_.forEachInTheWay(diagram.cellOf(node), diagram.cellOf(next), tick,
                                               [&](int /*robot*/, bool /*isSwap*/) { ++collisions; });
                    ways_[next] = collisions < ways_[next].collisions ? Way{collisions, node} : ways_[next];
                }
            }
        }
    }
    Path path(diagram.cost() + 1);
    for (int node = diagram.size() - 1; Cell& cell : path | std::views::reverse) {
        cell = diagram.cellOf(node);
        node = ways_[node].previous;
    }
    return path;
}

} // namespace wayfront::fleet
