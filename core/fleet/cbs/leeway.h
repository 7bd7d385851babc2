#pragma once

#include "core/fleet/cbs/diagram.h"

#include <map>

namespace wayfront::fleet {

/// What a robot may do under some limits.
struct Leeway {
    int robot;
    const Limits* limits;
    Diagram diagram;

    /// Up to this tick, any path within the limits that comes to a node of the diagram has kept to the
    /// diagram. One that must not end early may come to the last node by waiting there.
    [[nodiscard]] int lastSureTick() const { return diagram.cost() - (limits->leastCost > 0 ? 1 : 0); }
};

/// Makes each Leeway once, since the same limits come up on many branches. So their addresses tell them
/// apart.
class Leeways {
public:
    Leeways(const Problem& problem, const Budget& budget)
        : maker_(problem, budget), known_(problem.robots()) {}

    const Leeway& unlimited(int robot) { return find(robot, {}, 0); }
    const Leeway& narrowed(const Leeway& wider, const Limits& more) {
        return find(wider.robot, wider.limits->with(more), wider.diagram.cost());
    }
    [[nodiscard]] std::size_t bytes() const { return bytes_; }

private:
    const Leeway& find(int robot, Limits limits, int atLeast) {
        constexpr std::size_t kBytesBesides = 300;
        const auto [entry, isNew] = known_[robot].try_emplace(std::move(limits));
        auto& [key, leeway] = *entry;
        if (isNew) {
            leeway = {robot, &key, maker_.make(robot, key, atLeast)};
            bytes_ += kBytesBesides + std::span(key.bans).size_bytes() + leeway.diagram.bytes();
        }
        return leeway;
    }

    DiagramMaker maker_;
    std::vector<std::map<Limits, Leeway>> known_;
    std::size_t bytes_ = 0;
};

/// One of a leeway's paths.
struct Course {
    const Leeway* leeway;
    Path path;
};

} // namespace wayfront::fleet
