#pragma once

#include "core/search/best_first.h"
#include "core/search/expander.h"

namespace wayfront {

/// When a new route to a cell replaces the one that it has.
enum class Replace : std::uint8_t {
    Never,
    IfCheaper,             ///< Unless the cell is closed.
    IfCheaperEvenIfClosed, ///< Reopens it.
    Always,                ///< Unless the cell is closed.
};

/// A route that a search is about to keep.
struct Arrival {
    Cost g;
    Point toGoal;
    Cell cell;
    Cell parent;
    Cell goal;
};

/// Has the step from a cell in open space compiled once for each arrival. That is a little quicker and much
/// more code, so it is for the usual searches only.
struct UnrolledFlat : Flat {};

/// The policy of planners whose successors are a cell's neighbours. A Ranking has a constant kReplace, and
/// key(Arrival) for each route that is kept. One that serves only plain floor may add risesAt(offsetToGoal),
/// which then gives all keys but the first; see RiseTable.
template <class Topology, class Ranking>
class StepExpander : public Expander {
public:
    StepExpander(Workspace& workspace, Topology /*topology*/, Ranking ranking)
        : Expander(workspace), ranking_(ranking) {}

    template <class Open>
    void begin(Point start, Point goal, Open&& open) {
        aim(start, goal);
        if constexpr (requires { ranking_.begin(goal - start); }) {
            ranking_.begin(goal - start);
        }
        open({start_, labels().origin(), ranking_.key({0, goal - start, start_, start_, goal_}), start_});
    }

    template <class Open>
    void expand(const Entry& entry, Label label, Open&& open) {
        const Cell cell = entry.cell;
        const Point toGoal = Topology::offset(Topology::point(layout_, cell), goalPoint_);
        const auto tryStep = [&](Direction direction, Tile cost, auto rank) {
            const Cell next = layout_.step(cell, direction);
            const Label route = label.extendedBy(kStepCosts[direction], cost);
            if (replaces(route, labelOf(next))) {
                const auto [key, tag] = rank(direction, next, route);
                open({next, route.arrivingBy(direction), key, cell, tag});
            }
        };
        if constexpr (requires { ranking_.risesAt(toGoal); }) {
            const auto byRise = [&entry, &rises = ranking_.risesAt(toGoal)](Direction direction,
                                                                            Cell /*next*/, Label /*route*/) {
                return std::pair(entry.key + rises[direction].amount, rises[direction].tag);
            };
            forEachStep(cell, label, [&](Direction direction) { tryStep(direction, kFloor, byRise); });
        } else {
            const auto byKey = [&](Direction direction, Cell next, Label route) {
                return std::pair(ranking_.key({labels().g(route), Topology::offset(kSteps[direction], toGoal),
                                               next, entry.cell, goal_}),
                                 0);
            };
            forEachStep(cell, label, [&](Direction direction) {
                tryStep(direction, costs_[layout_.step(cell, direction)], byKey);
            });
        }
    }

    [[nodiscard]] std::vector<Point> path() const {
        std::vector<Point> cells = walkBack(goal_, start_);
        std::ranges::reverse(cells);
        return cells;
    }

protected:
    Ranking ranking_;

private:
    /// By arrival: the steps that do not turn back. The parent has a cheaper step to where the others lead.
    static constexpr auto kOnward = [] {
        std::array<Directions, kFlatDirections> onward{};
        for (const auto [arrival, step] : std::views::cartesian_product(
                 std::views::iota(0U, kFlatDirections), std::views::iota(0U, kFlatDirections))) {
            onward[arrival] |=
                static_cast<Directions>(dot(kSteps[arrival], kSteps[step]) >= 0 ? 1U << step : 0);
        }
        return onward;
    }();

    template <class Visit>
    void forEachStep(Cell cell, Label label, Visit visit) const {
        if constexpr (std::same_as<Topology, UnrolledFlat>) {
            if (steps_.flat[cell] == 0xFF && cell != start_) {
                [&]<Direction... kArrival>(std::integer_sequence<Direction, kArrival...> /*each*/) {
                    std::ignore = ((label.arrival() == kArrival &&
                                    (Topology::forEach(kOnward[kArrival], visit), true)) ||
                                   ...);
                }(std::make_integer_sequence<Direction, kFlatDirections>());
                return;
            }
        }
        Topology::forEach(worthTrying(cell, label), visit);
    }

    /// Of 26 steps few lead to a better route, and sifting them without a branch is quicker than guessing.
    [[nodiscard]] unsigned worthTrying(Cell cell, Label label) const {
        const unsigned legal = Topology::steps(steps_, cell);
        if constexpr (!Topology::kHasLevels) {
            constexpr bool kGoesByCost =
                Ranking::kReplace != Replace::Always && Ranking::kReplace != Replace::Never;
            return cell == start_ || !kGoesByCost ? legal : legal & kOnward[label.arrival()];
        }
        if (traits_.moves != Moves::TwentySix) {
            return legal;
        }
        unsigned better = 0;
#pragma GCC unroll 26
        for (Direction direction = kDirections; direction-- > 0;) {
            better = (better * 2) + static_cast<unsigned>(replaces(label.extendedBy(kStepCosts[direction]),
                                                                   labelOf(layout_.step(cell, direction))));
        }
        return legal & better;
    }

    [[nodiscard]] bool replaces(Label route, Label held) const {
        if constexpr (Ranking::kReplace == Replace::Never) {
            return !labels().isReached(held);
        } else if constexpr (Ranking::kReplace == Replace::Always) {
            return !labels().isClosed(held);
        } else {
            constexpr bool kMustCheckClosed =
                Ranking::kReplace == Replace::IfCheaper && !Ranking::kConsistent;
            return route.beats(held) && !(kMustCheckClosed && labels().isClosed(held));
        }
    }
};

/// A planner that steps to neighbours, on any map; see assemble().
template <class Ranking, class Fastest>
std::unique_ptr<Planner> assembleSteps(const PlannerSetup& setup, Ranking ranking, Fastest fastest) {
    return withTopology(setup.workspace.space(), [&](auto topology) {
        return assemble(setup, StepExpander(setup.workspace, topology, ranking), std::move(fastest));
    });
}

} // namespace wayfront
