#pragma once

#include "core/fleet/cbs/limits.h"
#include "core/fleet/problem.h"

namespace wayfront::fleet {

/// All of a robot's cheapest paths within its limits, as a multi-valued decision diagram (Sharon et al.,
/// 2013): a layer of nodes for each tick. The last node leads to itself.
class Diagram {
public:
    /// Whether there is no path.
    [[nodiscard]] bool empty() const { return cells_.empty(); }
    [[nodiscard]] int cost() const { return static_cast<int>(layers_.size()) - 2; }
    [[nodiscard]] int size() const { return static_cast<int>(cells_.size()); }
    [[nodiscard]] std::size_t bytes() const {
        return sizeof(int) * (layers_.size() + (2 * cells_.size()) + targets_.size());
    }

    /// Its nodes' numbers. After the last tick, that is the last layer.
    [[nodiscard]] auto layer(int tick) const {
        tick = std::min(tick, cost());
        return std::views::iota(layers_[tick], layers_[tick + 1]);
    }
    [[nodiscard]] bool isNarrowAt(int tick) const { return layer(tick).size() == 1; }
    [[nodiscard]] Cell cellOf(int node) const { return cells_[node]; }
    [[nodiscard]] std::span<const int> after(int node) const {
        return {targets_.data() + firstTargets_[node], targets_.data() + firstTargets_[node + 1]};
    }

    [[nodiscard]] bool has(Cell cell, int tick) const;
    /// Whether no path is left by these bans, which begin no later than the last tick.
    [[nodiscard]] bool isCutBy(std::span<const Ban> bans) const;

private:
    friend class DiagramMaker;

    std::vector<int> layers_;
    std::vector<Cell> cells_;
    std::vector<int> firstTargets_;
    std::vector<int> targets_;
};

class DiagramMaker {
public:
    DiagramMaker(const Problem& problem, const Budget& budget)
        : problem_(&problem), budget_(&budget), marks_(problem.map.cellCount()) {}

    /// No path costs less than `atLeast`. Throws OutOfBudget.
    Diagram make(int robot, const Limits& limits, int atLeast);

private:
    struct Node {
        Cell cell;
        int distance;
        int firstTarget = 0;
    };

    struct Mark {
        int node; ///< The cell's newest, if the node of that number is in this cell.
        bool hasBans;
    };

    /// Adds layers until the goal is entered for good, leaving out nodes that cannot get there by `bound`.
    bool spread(int bound);
    void link(int from, Cell cell, int distance, int tick);
    Diagram withoutDeadEnds();

    const Problem* problem_;
    const Budget* budget_;
    ZeroedArray<Mark> marks_;
    std::vector<Node> nodes_;
    std::vector<int> targets_;
    std::vector<int> layers_;
    std::vector<int> numbers_;

    int robot_ = 0;
    const Limits* limits_ = nullptr;
    int earliestEnd_ = 0;
    int horizon_ = 0; ///< The limits are the same at all ticks from this one on.
    int end_ = -1;    ///< The last node, once it is found.
    bool wasBounded_ = false;
};

} // namespace wayfront::fleet
