// Theta* (Nash, Daniel, Koenig and Felner, 2007).

#include "core/search/best_first.h"
#include "core/search/heuristic.h"
#include "core/search/planners/sight.h"
#include "core/search/planners/volume_sight.h"
#include "core/search/queues/calendar_queue.h"
#include "core/search/queues/fronted_heap.h"

namespace wayfront {
namespace {

template <class Topology, class Sight>
class ThetaExpander : public Expander {
public:
    ThetaExpander(Workspace& workspace, const Heuristic& heuristic)
        : Expander(workspace), heuristic_(heuristic), sight_(workspace.table<Sight>().get()) {}

    template <class Open>
    void begin(Point start, Point goal, Open&& open) {
        aim(start, goal);
        parents_ = labels().extras();
        parents_[start_] = start_;
        open({start_, labels().origin(), heuristic_(goal - start), start_});
    }

    template <class Open>
    void expand(const Entry& entry, Label label, Open&& open) {
        const Cell cell = entry.cell;
        const Cell corner = parents_[cell];
        const Point cornerPoint = Topology::point(layout_, corner);
        const Point here = Topology::point(layout_, cell);
        const unsigned legal = Topology::steps(steps_, cell);
        const unsigned worthALook = sift<Topology>(legal, [&](Direction direction) {
            const Cell next = layout_.step(cell, direction);
            const Label held = labelOf(next);
            return static_cast<unsigned>(!labels().isReached(held)) |
                   (static_cast<unsigned>(!held.isClosed()) &
                    static_cast<unsigned>(parents_[next] != corner));
        });
        forEachDirection(worthALook & legal, [&](Direction direction) {
            const Cell next = layout_.step(cell, direction);
            const Label held = labelOf(next);
            const Point there = here + kSteps[direction];
            Cell parent = corner;
            Label route = labels()[corner].extendedBy(straightCost(Topology::offset(cornerPoint, there)));
            // No route through this cell is shorter than that, so most cells need no sight line.
            if ((!labels().isReached(held) || route.beats(held)) && !sees(there, cornerPoint, corner)) {
                parent = cell;
                route = label.extendedBy(kStepCosts[direction]);
            }
            if (route.beats(held)) {
                parents_[next] = parent;
                open({next, route, labels().g(route) + heuristic_(Topology::offset(there, goalPoint_)),
                      parent});
            }
        });
    }

    [[nodiscard]] static double lengthOf(Cost cost) { return toLength(cost); }

    [[nodiscard]] std::vector<Point> path() const {
        std::vector<Point> corners{goalPoint_};
        for (Cell cell = goal_; cell != start_; cell = parents_[cell]) {
            const Point next = layout_.point(parents_[cell]);
            if (corners.size() > 1 && isStraight(corners[corners.size() - 2], corners.back(), next)) {
                corners.pop_back();
            }
            corners.push_back(next);
        }
        std::ranges::reverse(corners);
        return corners;
    }

private:
    [[nodiscard]] bool sees(Point cell, Point cornerPoint, Cell corner) const {
        if constexpr (std::same_as<Sight, VolumeSight>) {
            return sight_->connects(cell, cornerPoint);
        } else {
            return sight_->connects(cell, cornerPoint, {&labels(), parents_, corner});
        }
    }

    static Cost straightCost(Point offset) {
        const double exact = std::sqrt(static_cast<double>(squaredLength(offset))) * kStraightCost;
        const auto whole = static_cast<Cost>(exact); // Quicker than std::ceil().
        return whole + static_cast<Cost>(static_cast<double>(whole) < exact);
    }

    Heuristic heuristic_;
    const Sight* sight_;

    Cell* parents_ = nullptr;
};

std::unique_ptr<Planner> makeTheta(const PlannerSetup& setup) {
    const auto make = [&](auto policy) {
        // A shortcut lowers the key even then, but by little.
        return setup.keysNeverFall ? assemble(setup, std::move(policy), CalendarQueue(setup.mostRise()))
                                   : assemble(setup, std::move(policy), FrontedHeap());
    };
    const MapTraits map = setup.workspace.space().traits();
    if (isVolume(map.moves)) {
        return make(ThetaExpander<Stacked, VolumeSight>(setup.workspace, setup.heuristic()));
    }
    return withTopology(setup.workspace.space(), [&]<class Topology>(Topology /*topology*/) {
        return make(ThetaExpander<Topology, Sight>(setup.workspace, setup.heuristic()));
    });
}

} // namespace

AlgorithmInfo thetaInfo() {
    AlgorithmInfo info{Algorithm::Theta,   "theta",
                       Text::tr("Theta*"), Text::tr("A* with straight lines at any angle"),
                       makeTheta,          Tuning::FixedWeight,
                       refuseTerrain};
    info.caveat = [](MapTraits) { return Text::tr("Theta* tries only some of the straight shortcuts"); };
    info.isAnyAngle = true;
    info.words.add = Text::tr("    if new, open it by a sight line");
    return info;
}

} // namespace wayfront
