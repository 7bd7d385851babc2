#pragma once

#include "core/fleet/cbs/split.h"
#include "core/fleet/timetable.h"

namespace wayfront::fleet {

/// The courses that a new one should keep clear of, if it can at no cost.
class Crowd {
public:
    explicit Crowd(const Problem& problem) : timetable_(problem.map), courses_(problem.robots()) {}

    /// Costs nothing if it has that course already. Null takes the robot out.
    void put(int robot, const Course* course);

    /// The path of the diagram with the fewest collisions. Its robot must be out.
    [[nodiscard]] Path clearestPath(const Diagram& diagram);

    /// Calls visit(Conflict) for each of a course whose robot is out.
    template <class Visit>
    void forEachConflict(const Course& course, Visit visit) const {
        timetable_.forEachCollision(course.path, [&](int robot, int tick, bool isSwap) {
            visit(Conflict{{&course, courses_[robot]}, tick, isSwap});
        });
    }

private:
    struct Way {
        int collisions;
        int previous;
    };

    Timetable timetable_;
    std::vector<const Course*> courses_;
    std::vector<Way> ways_;
};

} // namespace wayfront::fleet
