#include "core/dynamic/steering.h"

#include "core/dynamic/dstar_lite.h"
#include "core/dynamic/field_steering.h"

namespace wayfront {
namespace {

/// The base of steerings that always take a shortest path through the crowded grid.
class ShortestPathSteering : public Steering {
protected:
    /// Whether the problem differs from that of the last call.
    bool isNew(const Situation& situation) {
        robot_ = situation.robot;
        const bool goalMoved = std::exchange(goal_, situation.goal) != situation.goal;
        return std::exchange(grid_, situation.crowded) != situation.crowded || goalMoved;
    }
    [[nodiscard]] Point robot() const { return robot_; }

private:
    Grid grid_;
    Point goal_;
    Point robot_;
};

class RepairingSteering final : public ShortestPathSteering {
public:
    explicit RepairingSteering(bool watched) : watched_(watched) {}

    Decision decide(const Situation& situation, const Progress& progress) override {
        Decision decision;
        decision.replanned = isNew(situation);
        if (decision.replanned) {
            decision.expanded =
                search_.replan(situation.crowded, situation.rules, situation.robot, situation.goal, progress,
                               watched_ ? &decision.touched : nullptr);
        }
        decision.next = search_.next(situation.robot);
        decision.hasPath = decision.next.has_value();
        return decision;
    }

    [[nodiscard]] std::vector<Point> plan() const override {
        std::vector<Point> cells{robot()};
        while (const std::optional<Point> next = search_.next(cells.back())) {
            cells.push_back(*next);
        }
        return cells;
    }

private:
    bool watched_;
    DStarLite search_;
};

class RestartingSteering final : public ShortestPathSteering {
public:
    explicit RestartingSteering(bool watched) : route_(watched) {}

    Decision decide(const Situation& situation, const Progress& progress) override {
        Decision decision;
        if (isNew(situation)) {
            route_.replan(situation.crowded, situation, decision, progress);
        }
        decision.hasPath = route_.advanceTo(situation.robot);
        if (decision.hasPath) {
            decision.next = route_.ahead()[1];
        }
        return decision;
    }

    [[nodiscard]] std::vector<Point> plan() const override {
        return {route_.ahead().begin(), route_.ahead().end()};
    }

private:
    Route route_;
};

} // namespace

std::unique_ptr<Steering> makeSteering(Pilot pilot, bool watched) {
    switch (pilot) {
    case Pilot::AStar:
        return std::make_unique<RestartingSteering>(watched);
    case Pilot::Field:
        return std::make_unique<FieldSteering>(watched);
    case Pilot::DStarLite:
        break;
    }
    return std::make_unique<RepairingSteering>(watched);
}

} // namespace wayfront
