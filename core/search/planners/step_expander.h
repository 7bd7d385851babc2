#pragma once

#include "core/search/expander.h"

namespace wayfront {

/// When a new route to a cell replaces the one that it has.
enum class Replace : std::uint8_t {
    Never,
    IfCheaper,             ///< Unless the cell is closed.
    IfCheaperEvenIfClosed, ///< Reopens it.
    Always,                ///< Unless the cell is closed.
};

/// The policy of planners whose successors are a cell's neighbours. A Ranking has a constant
/// kReplace, and key(g, offsetToGoal, cell, parent) for each route that is kept.
template <class Ranking>
class StepExpander : public Expander {
public:
    StepExpander(Workspace& workspace, Ranking ranking) : Expander(workspace), ranking_(ranking) {}

    template <class Open>
    void begin(Point start, Point goal, Open&& open) {
        aim(start, goal);
        if constexpr (requires { ranking_.begin(goal - start); }) {
            ranking_.begin(goal - start);
        }
        open({start_, labels().origin(), ranking_.key(0, goal - start, start_, start_), start_});
    }

    template <class Open>
    void expand(Cell cell, Label label, Open&& open) {
        if (traits_.hasTerrain) {
            expandAlong<kDirections>(cell, label, open, [this](Cell next) { return costs_[next]; });
        } else if (traits_.moves == Moves::Four) {
            expandAlong<kStraightDirections>(cell, label, open, [](Cell /*next*/) { return kFloor; });
        } else {
            expandAlong<kDirections>(cell, label, open, [](Cell /*next*/) { return kFloor; });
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
    template <Direction kCount, class Open, class CostOf>
    void expandAlong(Cell cell, Label label, Open& open, CostOf costOf) {
        const auto routeTo = [&](Cell next, Direction direction) {
            return label.extendedBy(kStepCosts[direction] * costOf(next));
        };

        // Testing every neighbour without a branch is faster than guessing which of them pass.
        unsigned better = 0;
        for (Direction direction = kCount; direction-- > 0;) {
            const Cell next = layout_.step(cell, direction);
            better = (better * 2) + static_cast<unsigned>(replaces(routeTo(next, direction), labels()[next]));
        }

        const Point toGoal = goalPoint_ - layout_.point(cell);
        forEachDirection(better & steps_[cell], [&](Direction direction) {
            const Cell next = layout_.step(cell, direction);
            if (Ranking::kReplace == Replace::IfCheaper && !Ranking::kConsistent &&
                labels().isClosed(labels()[next])) {
                return;
            }
            const Label route = routeTo(next, direction);
            open({next, route.arrivingBy(direction),
                  ranking_.key(labels().g(route), toGoal - kSteps[direction], next, cell), cell});
        });
    }

    [[nodiscard]] bool replaces(Label route, Label held) const {
        if constexpr (Ranking::kReplace == Replace::Never) {
            return !labels().isReached(held);
        } else if constexpr (Ranking::kReplace == Replace::Always) {
            return !labels().isClosed(held);
        } else {
            return route.beats(held);
        }
    }
};

} // namespace wayfront
