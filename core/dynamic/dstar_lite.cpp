#include "core/dynamic/dstar_lite.h"

namespace wayfront {

int DStarLite::replan(const Grid& grid, const Rules& rules, Point robot, Point goal, const Progress& progress,
                      std::vector<Cell>* touched) {
    const bool sameProblem = grid.size() == space_.layout().size() && rules == space_.rules() &&
                             space_.layout().cell(goal) == goal_;
    const std::vector<Rect> changed = space_.update(grid, rules, Margin::Marked);
    const Layout& layout = space_.layout();
    drift_ += heuristic_(robot - std::exchange(robot_, robot));
    if (sameProblem) {
        for (const Rect area : changed) {
            area.forEachCell([&](Point cell) { reconsider(layout.cell(cell)); });
        }
    } else {
        goal_ = layout.cell(goal);
        restart();
    }

    int expanded = 0;
    const Node& robotNode = nodes_[layout.cell(robot)];
    while (!open_.empty() && open_.top().key <= 2 * (kInfiniteCost - robotNode.lookahead + drift_)) {
        const Entry entry = open_.take();
        if (nodes_[entry.cell].settled == nodes_[entry.cell].lookahead) {
            continue;
        }
        if (const Entry current = entryFor(entry.cell); current.key > entry.key) {
            open_.push(current);
            continue;
        }
        progress.check();
        expand(entry.cell);
        ++expanded;
        if (touched != nullptr) {
            touched->push_back(entry.cell);
        }
    }
    return expanded;
}

void DStarLite::restart() {
    heuristic_ = Heuristic(tightestHeuristic(space_.rules().moves), space_.rules().moves);
    nodes_ = ZeroedArray<Node>(space_.layout().cellCount());
    open_.clear();
    drift_ = 0;
    setLookahead(goal_, kInfiniteCost);
}

Entry DStarLite::entryFor(Cell cell) const {
    const Node node = nodes_[cell];
    const Cost estimate = heuristic_(space_.layout().point(cell) - robot_);
    const Cost f = kInfiniteCost - std::max(node.settled, node.lookahead) + estimate + drift_;
    // At equal f, cells whose cost rose go first. They must all be settled; the others need not be.
    return {(2 * f) + static_cast<Cost>(node.lookahead > node.settled), cell,
            static_cast<std::int32_t>(estimate >> 10)};
}

void DStarLite::setLookahead(Cell cell, Cost lookahead) {
    Node& node = nodes_[cell];
    const Cost before = std::exchange(node.lookahead, lookahead);
    const bool queuedAlready = before == lookahead || std::max(before, lookahead) < node.settled;
    if (lookahead != node.settled && !queuedAlready) {
        open_.push(entryFor(cell));
    }
}

void DStarLite::reconsider(Cell cell) {
    if (cell == goal_) {
        return;
    }
    Cost best = 0;
    forEachDirection(space_.stepsAt(cell), [&](Direction direction) {
        best = std::max(best, nodes_[space_.layout().step(cell, direction)].settled -
                                  space_.stepCost(cell, direction));
    });
    setLookahead(cell, best);
}

void DStarLite::expand(Cell cell) {
    Node& node = nodes_[cell];
    const bool improved = node.lookahead > node.settled;
    const Cost offered = std::max(node.lookahead, node.settled);
    node.settled = improved ? node.lookahead : 0;
    if (node.lookahead != node.settled) {
        open_.push(entryFor(cell));
    }
    forEachDirection(space_.stepsAt(cell), [&](Direction direction) {
        const Cell neighbour = space_.layout().step(cell, direction);
        const Cost through = offered - (kStepCosts[direction] * space_.costs()[cell]);
        if (improved && through > nodes_[neighbour].lookahead) {
            setLookahead(neighbour, through);
        } else if (!improved && through == nodes_[neighbour].lookahead) {
            reconsider(neighbour);
        }
    });
}

std::optional<Point> DStarLite::next(Point from) const {
    const Cell cell = space_.layout().cell(from);
    std::optional<Point> best;
    if (cell == goal_) {
        return best;
    }
    Cost bestCost = 0;
    forEachDirection(space_.stepsAt(cell), [&](Direction direction) {
        const Cost cost =
            nodes_[space_.layout().step(cell, direction)].settled - space_.stepCost(cell, direction);
        if (cost > bestCost) {
            bestCost = cost;
            best = from + kSteps[direction];
        }
    });
    return best;
}

} // namespace wayfront
