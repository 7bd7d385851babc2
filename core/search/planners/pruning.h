#pragma once

#include "core/grid/moves.h"

namespace wayfront {

/// Which steps a shortest path needs after each step, on a map with levels. Of equal paths, jump point
/// search keeps the one that goes along most axes first, or up and down first where a step has only one.
class Pruning {
public:
    explicit Pruning(Moves moves);

    /// The steps that no other way from the cell before can replace. `before` and `here` are the legal
    /// steps from that cell and from this.
    [[nodiscard]] unsigned after(Direction arrival, unsigned before, unsigned here) const {
        const Rule& rule = rules_[arrival];
        unsigned needed = rule.natural;
        forEachDirection(rule.shortcuts & ~before,
                         [&](Direction blocked) { needed |= rule.forcedBy[blocked]; });
        return needed & here;
    }
    /// The directions after which a path only goes straight on, unless something forces it to turn.
    [[nodiscard]] unsigned runs() const { return runs_; }

private:
    struct Rule {
        unsigned natural = 0;
        unsigned shortcuts = 0; ///< The steps from the cell before that begin a way round this one.
        std::array<unsigned, kDirections> forcedBy{}; ///< For each of those, the steps that it replaces.
    };

    std::array<Rule, kDirections> rules_;
    unsigned runs_ = 0;
};

} // namespace wayfront
