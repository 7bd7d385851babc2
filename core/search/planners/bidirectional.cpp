// Bidirectional A* with balanced estimates (Ikeda et al., 1994).

#include "core/search/best_first.h"
#include "core/search/estimators.h"
#include "core/search/heuristic.h"
#include "core/search/queues/radix_queue.h"
#include "core/search/queues/two_fronts.h"

namespace wayfront {
namespace {

/// A cell's key is g plus half of (estimate to the far end − estimate to the near end + estimate
/// between the ends), doubled to stay whole. Both fronts then see the same costs, so this is one
/// Dijkstra search from two sources, and a cell needs a label only for the front with the lower
/// key. Every cell of a path of cost L has a key of at most L + the estimate between the ends, so
/// once keys reach that for the best meeting so far, no cheaper one is left.
template <class Topology, class Estimator>
class BidirectionalExpander : public Expander {
public:
    BidirectionalExpander(Workspace& workspace, Topology /*topology*/, const Estimator& estimate)
        : Expander(workspace), estimate_(estimate) {}

    template <class Open>
    void begin(Point start, Point goal, Open&& open) {
        aim(start, goal);
        startPoint_ = start;
        span_ = estimate_(goal - start, start_, goal_);
        best_ = kInfiniteCost;
        touched_ = false;
        openCells_ = {1, 1};
        open({start_, labels().origin(), 2 * span_, start_});
        if (goal != start) {
            open({goal_, labels().origin().on(Front::Backward), 2 * span_, goal_, 1});
        }
    }

    [[nodiscard]] bool isDecided(const Entry& next) const {
        const bool walledIn = !touched_ && (openCells_[0] == 0 || openCells_[1] == 0);
        return walledIn || next.key >= best_ + span_;
    }
    [[nodiscard]] bool isGoal(Cell /*cell*/) const { return start_ == goal_; }
    [[nodiscard]] Cost cost() const { return start_ == goal_ ? 0 : best_; }

    template <class Open>
    void expand(const Entry& entry, Label label, Open&& open) {
        const Cell cell = entry.cell;
        const Front front = label.front();
        const bool backward = front == Front::Backward;
        const auto routeTo = [&](Cell next, Direction direction) {
            // Going backward, the real move is into the cell that is being expanded.
            return label.extendedBy(kStepCosts[direction] * costs_[backward ? cell : next]);
        };
        const auto isWorthALook = [&](Direction direction) {
            const Cell next = layout_.step(cell, direction);
            const Label held = labelOf(next);
            return static_cast<unsigned>(routeTo(next, direction).beats(held)) |
                   static_cast<unsigned>(held.front() != front);
        };
        const unsigned legal = Topology::steps(steps_, cell);
        const unsigned worthALook = sift<Topology>(legal, isWorthALook);

        const Point here = Topology::point(layout_, cell);
        --openCells_[static_cast<int>(backward)];
        forEachDirection(worthALook & legal, [&](Direction direction) {
            const Cell next = layout_.step(cell, direction);
            const Label held = labels()[next];
            const Label route = routeTo(next, direction);
            const Cost key = keyOf(labels().g(route), next, here + kSteps[direction], front);
            const bool reached = labels().isReached(held);
            if (reached && held.front() != front) {
                touched_ = true;
                if (held.isClosed()) {
                    meet(backward ? next : cell, backward ? cell : next,
                         labels().g(route) + labels().g(held));
                }
                if (key >= keyOf(labels().g(held), next, here + kSteps[direction], held.front())) {
                    return;
                }
            }
            openCells_[static_cast<int>(backward)] += static_cast<int>(!reached);
            open({next, route.arrivingBy(direction).on(front), key, cell, static_cast<std::int32_t>(front)});
        });
    }

    [[nodiscard]] std::vector<Point> path() const {
        if (start_ == goal_) {
            return {goalPoint_};
        }
        std::vector<Point> cells = walkBack(forwardEnd_, start_);
        std::ranges::reverse(cells);
        std::ranges::copy(walkBack(backwardEnd_, goal_), std::back_inserter(cells));
        return cells;
    }

private:
    [[nodiscard]] Cost keyOf(Cost g, Cell cell, Point point, Front front) const {
        const Cost lean = estimate_(Topology::offset(point, goalPoint_), cell, goal_) -
                          estimate_(Topology::offset(startPoint_, point), start_, cell);
        return (2 * g) + (front == Front::Forward ? lean : -lean) + span_;
    }

    void meet(Cell forwardEnd, Cell backwardEnd, Cost cost) {
        if (cost < best_) {
            best_ = cost;
            forwardEnd_ = forwardEnd;
            backwardEnd_ = backwardEnd;
        }
    }

    Estimator estimate_;
    Point startPoint_;
    Cost span_ = 0;
    Cost best_ = kInfiniteCost;
    Cell forwardEnd_ = 0;
    Cell backwardEnd_ = 0;
    std::array<int, 2> openCells_{}; ///< By front; kept right only until the fronts touch.
    bool touched_ = false;
};

std::unique_ptr<Planner> makeBidirectional(const PlannerSetup& setup) {
    return withEstimator(setup, [&](auto estimator) {
        return withTopology(setup.workspace.space(), [&](auto topology) {
            return assemble<TwoFronts>(setup, BidirectionalExpander(setup.workspace, topology, estimator),
                                       TwoFronts<RadixQueue>());
        });
    });
}

} // namespace

AlgorithmInfo bidirectionalInfo() {
    AlgorithmInfo info{Algorithm::Bidirectional,
                       "bidirectional",
                       Text::tr("Bidirectional A*"),
                       Text::tr("Searches from both ends until no better meeting is possible"),
                       makeBidirectional,
                       Tuning::SafeHeuristic};
    info.fronts = 2;
    info.words.keyName = Text::tr("key");
    info.words.begin = Text::tr("open the start and the goal");
    info.words.take = Text::tr("  take the lowest key of both fronts");
    info.words.stop = Text::tr("  stop if no meeting can be cheaper");
    info.words.opening = Text::tr("The start %1 and the goal %2 are open.");
    info.words.whyTaken = [](const Taken& taken) {
        const Text sentence =
            taken.isBackward
                ? Text::tr(
                      "The backward front took %1: its key %2 (g %3, h %4) is the lowest of both fronts.")
                : Text::tr(
                      "The forward front took %1: its key %2 (g %3, h %4) is the lowest of both fronts.");
        return sentence.arg(taken.cell).arg(taken.key).arg(taken.g).arg(taken.h);
    };
    info.words.tie = Text::tr("%1 cells tie on that; the fronts take turns.");
    info.words.found = Text::tr("The fronts have met, and no cheaper meeting is possible.");
    return info;
}

} // namespace wayfront
