#include "core/fleet/checker.h"

#include "core/base/zeroed_array.h"

#include <utility>

namespace wayfront {

namespace {

/// Who is in each cell, as linked lists, since a faulty plan may put many in one.
class Occupants {
public:
    Occupants(Size size, int robots) : whole_(Rect::of(size)), first_(whole_.volume()), next_(robots) {}

    void enter(int robot, Point cell) {
        next_[robot] = std::exchange(first_[whole_.indexOf(cell)], robot + 1);
    }

    void leave(int robot, Point cell) {
        int* link = &first_[whole_.indexOf(cell)];
        while (*link != robot + 1) {
            link = &next_[*link - 1];
        }
        *link = next_[robot];
    }

    /// One in the cell that passes the test; -1 if there is none.
    template <class Test>
    [[nodiscard]] int find(Point cell, Test test) const {
        int link = first_[whole_.indexOf(cell)];
        while (link != 0 && !test(link - 1)) {
            link = next_[link - 1];
        }
        return link - 1;
    }

private:
    Rect whole_;
    ZeroedArray<int> first_; ///< A robot's number plus one, like next_.
    std::vector<int> next_;
};

class Replay {
public:
    Replay(const Grid& grid, const Rules& rules, const Fleet& fleet, const FleetPlan& plan)
        : grid_(&grid),
          rules_(rules),
          fleet_(&fleet),
          plan_(&plan),
          occupants_(grid.size(), plan.robots()),
          underWay_(std::from_range, std::views::iota(0, plan.robots())) {}

    std::vector<PlanFault> run(std::size_t most) {
        for (int tick = 0; !underWay_.empty() && faults_.size() < most && checkSteps(tick); ++tick) {
            checkCollisions(tick);
            std::erase_if(underWay_, [&](int robot) { return std::ssize(plan_->paths[robot]) == tick + 1; });
        }
        faults_.erase(faults_.begin() + std::min(most, faults_.size()), faults_.end());
        return std::move(faults_);
    }

private:
    using enum PlanFault::Kind;

    struct Move {
        int robot;
        Point from;
        Point to;
    };

    [[nodiscard]] bool isStep(Point from, Point to) const {
        return squaredLength(to - from) == 1 &&
               (from.z == to.z || (grid_->at(from) == kStair && grid_->at(to) == kStair));
    }

    /// Gathers the tick's moves. Returns whether all end on free cells.
    bool checkSteps(int tick) {
        moves_.clear();
        for (const int robot : underWay_) {
            const std::vector<Point>& path = plan_->paths[robot];
            const Point from = path[std::max(0, tick - 1)];
            const Point to = path[tick];
            if (tick == 0 || from != to) {
                if (!isStandable(*grid_, rules_, to)) {
                    faults_.push_back({Blocked, tick, robot, to});
                    return false;
                }
                moves_.push_back({robot, from, to});
            }
            const Robot& task = (*fleet_)[robot];
            if (tick == 0 && to != task.start) {
                faults_.push_back({WrongStart, tick, robot, to, task.start});
            } else if (from != to && !isStep(from, to)) {
                faults_.push_back({Jump, tick, robot, to, from});
            } else if (tick + 1 == std::ssize(path) && to != task.goal) {
                faults_.push_back({WrongGoal, tick, robot, to, task.goal});
            }
        }
        return true;
    }

    void checkCollisions(int tick) {
        // Of two that swap, the first to leave finds the other still in place.
        for (const Move& move : tick > 0 ? moves_ : std::span<Move>()) {
            const auto comesHere = [&](int other) { return plan_->at(other, tick) == move.from; };
            if (const int other = occupants_.find(move.to, comesHere); other >= 0) {
                faults_.push_back({Swap, tick, move.robot, move.to, move.from, other});
            }
            occupants_.leave(move.robot, move.from);
        }
        for (const Move& move : moves_) {
            if (const int other = occupants_.find(move.to, [](int /*any*/) { return true; }); other >= 0) {
                faults_.push_back({Meeting, tick, std::min(move.robot, other), move.to, move.to,
                                   std::max(move.robot, other)});
            }
            occupants_.enter(move.robot, move.to);
        }
    }

    const Grid* grid_;
    Rules rules_;
    const Fleet* fleet_;
    const FleetPlan* plan_;
    Occupants occupants_;
    std::vector<int> underWay_;
    std::vector<Move> moves_;
    std::vector<PlanFault> faults_;
};

} // namespace

Text PlanFault::text(Size map) const {
    const std::string here = toString(cell, map);
    const std::string there = toString(other, map);
    switch (kind) {
    case Kind::Meeting:
        return Text::tr("robots %1 and %2 collide at %3 at tick %4")
            .arg(robot)
            .arg(partner)
            .arg(here)
            .arg(tick);
    case Kind::Swap:
        return Text::tr("robots %1 and %2 collide as they swap %3 and %4 at tick %5")
            .arg(robot)
            .arg(partner)
            .arg(there)
            .arg(here)
            .arg(tick);
    case Kind::Blocked:
        return (map.contains(cell) ? Text::tr("robot %1 is on a blocked cell, %2, at tick %3")
                                   : Text::tr("robot %1 is off the map, at %2, at tick %3"))
            .arg(robot)
            .arg(here)
            .arg(tick);
    case Kind::Jump:
        return Text::tr("robot %1 jumps from %2 to %3 at tick %4").arg(robot).arg(there).arg(here).arg(tick);
    case Kind::WrongStart:
        return Text::tr("robot %1 begins at %2, not at its start, %3").arg(robot).arg(here).arg(there);
    case Kind::WrongGoal:
        return Text::tr("robot %1 ends at %2, not at its goal, %3").arg(robot).arg(here).arg(there);
    }
    std::unreachable();
}

std::vector<PlanFault> findFaults(const Map& map, const Fleet& fleet, const FleetPlan& plan,
                                  std::size_t most) {
    if (plan.robots() != std::ssize(fleet)) {
        throw InputError(
            Text::tr("the plan has %1 robots, but there are %2").arg(plan.robots()).arg(fleet.size()));
    }
    return Replay(map.grid, map.rules, fleet, plan).run(most);
}

} // namespace wayfront
