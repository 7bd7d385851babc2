#include "core/fleet/cbs/diagram.h"

namespace wayfront::fleet {

bool Diagram::has(Cell cell, int tick) const {
    return std::ranges::any_of(layer(tick), [&](int node) { return cells_[node] == cell; });
}

bool Diagram::isCutBy(std::span<const Ban> bans) const {
    if (bans.empty()) {
        return false;
    }
    const int first = std::max(1, std::ranges::min(bans, {}, &Ban::first).first);
    const int last = std::min(cost(), std::ranges::max(bans, {}, &Ban::last).last);
    std::vector<std::uint8_t> isReached(size());
    std::fill(isReached.begin(), isReached.begin() + layers_[std::min(first, cost() + 1)], 1);
    for (int tick = first; tick <= last; ++tick) {
        bool any = false;
        for (const int node : layer(tick - 1)) {
            for (const int next : isReached[node] != 0 ? after(node) : std::span<const int>()) {
                if (isReached[next] == 0 && std::ranges::none_of(bans, [&](const Ban& ban) {
                        return ban.forbids(cells_[node], cells_[next], tick);
                    })) {
                    isReached[next] = 1;
                    any = true;
                }
            }
        }
        if (!any) {
            return true;
        }
    }
    return false;
}

Diagram DiagramMaker::make(int robot, const Limits& limits, int atLeast) {
    robot_ = robot;
    limits_ = &limits;
    earliestEnd_ = limits.leastCost;
    horizon_ = limits.leastCost;
    for (const Ban& ban : limits.bans) {
        if (ban.forbids(0, problem_->starts[robot], 0)) {
            return {};
        }
        horizon_ = std::max(horizon_, ban.last == kForever ? ban.first : ban.last + 1);
        if (ban.cell == problem_->goalOf(robot) && ban.from == 0) {
            earliestEnd_ = std::max(earliestEnd_, ban.last + 1);
        }
    }
    const auto markBans = [&](bool isSet) {
        for (const Ban& ban : limits.bans) {
            marks_[ban.cell].hasBans = isSet;
        }
    };
    markBans(true);
    const int least = std::max({atLeast, earliestEnd_, problem_->distances[robot]});
    bool isFound = false;
    wasBounded_ = true;
    for (int slack = 0, bound = least - 1; !isFound && wasBounded_ && bound < limits.mostCost;
         slack += 1 + (slack / 2)) {
        bound = std::min(least + slack, limits.mostCost);
        isFound = spread(bound);
    }
    markBans(false);
    return isFound ? withoutDeadEnds() : Diagram();
}

bool DiagramMaker::spread(int bound) {
    const Compass& compass = problem_->compasses[robot_];
    nodes_ = {{problem_->starts[robot_], problem_->distances[robot_]}};
    marks_[nodes_[0].cell].node = 0;
    targets_.clear();
    layers_ = {0, 1};
    wasBounded_ = false;
    end_ = nodes_[0].distance == 0 && earliestEnd_ == 0 ? 0 : -1;
    for (int tick = 1; end_ < 0 && layers_[tick - 1] < layers_[tick]; ++tick) {
        if (nodes_.size() > 10000) {
            budget_->check(std::span(nodes_).size_bytes() + std::span(targets_).size_bytes());
        }
        for (int from = layers_[tick - 1]; from < layers_[tick]; ++from) {
            nodes_[from].firstTarget = static_cast<int>(targets_.size());
            const Node node = nodes_[from];
            const auto offer = [&](Cell cell, int distance) {
                if (tick + distance <= bound) {
                    link(from, cell, distance, tick);
                } else {
                    wasBounded_ = true;
                }
            };
            problem_->map.forEachNeighbour(
                node.cell, [&](Cell next) { offer(next, compass.distanceAt(next, node.distance)); });
            if (tick <= horizon_) {
                offer(node.cell, node.distance);
            }
        }
        layers_.push_back(static_cast<int>(nodes_.size()));
    }
    return end_ >= 0;
}

inline void DiagramMaker::link(int from, Cell cell, int distance, int tick) {
    Mark& mark = marks_[cell];
    const Cell before = nodes_[from].cell;
    if (mark.hasBans && std::ranges::any_of(limits_->bansOn(cell), [&](const Ban& ban) {
            return ban.forbids(before, cell, tick);
        })) {
        return;
    }
    const bool isKnown = mark.node < std::ssize(nodes_) && nodes_[mark.node].cell == cell;
    if (!isKnown || mark.node < layers_[tick]) {
        // Past the horizon, no cheapest path comes to a cell later than it could.
        if (isKnown && tick > horizon_ && mark.node >= layers_[horizon_] && distance > 0) {
            return;
        }
        mark.node = static_cast<int>(nodes_.size());
        nodes_.push_back({cell, distance});
    }
    targets_.push_back(mark.node);
    if (distance == 0 && before != cell && tick >= earliestEnd_) {
        end_ = mark.node;
    }
}

Diagram DiagramMaker::withoutDeadEnds() {
    const int lastLayer = layers_.end()[-2];
    nodes_[lastLayer].firstTarget = static_cast<int>(targets_.size());
    const auto targetsOf = [this](int node) {
        return std::span(targets_.data() + nodes_[node].firstTarget,
                         targets_.data() + nodes_[node + 1].firstTarget);
    };
    // From the end back, each node that leads there gets a number, from 1 up.
    numbers_.assign(nodes_.size(), 0);
    int count = numbers_[end_] = 1;
    std::size_t edges = 1;
    for (int node = lastLayer - 1; node >= 0; --node) {
        // To wait on the goal is not to arrive.
        const bool waitsForEnd = nodes_[node].distance == 0 && node >= layers_.end()[-3];
        const auto live =
            std::ranges::count_if(targetsOf(node), [this](int target) { return numbers_[target] != 0; });
        if (live > 0 && !waitsForEnd) {
            numbers_[node] = ++count;
            edges += live;
        }
    }
    Diagram diagram;
    diagram.layers_.reserve(layers_.size());
    diagram.cells_.reserve(count);
    diagram.firstTargets_.reserve(count + 1);
    diagram.targets_.reserve(edges);
    for (std::size_t tick = 0; tick + 1 < layers_.size(); ++tick) {
        diagram.layers_.push_back(diagram.size());
        for (int node = layers_[tick]; node < layers_[tick + 1]; ++node) {
            if (numbers_[node] == 0) {
                continue;
            }
            diagram.cells_.push_back(nodes_[node].cell);
            diagram.firstTargets_.push_back(static_cast<int>(diagram.targets_.size()));
            for (const int target : node == end_ ? std::span(&end_, 1) : targetsOf(node)) {
                if (numbers_[target] != 0) {
                    diagram.targets_.push_back(count - numbers_[target]);
                }
            }
        }
    }
    diagram.layers_.push_back(count);
    diagram.firstTargets_.push_back(static_cast<int>(diagram.targets_.size()));
    return diagram;
}

} // namespace wayfront::fleet
