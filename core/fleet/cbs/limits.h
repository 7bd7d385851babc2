#pragma once

#include "core/fleet/roadmap.h"

namespace wayfront::fleet {

/// A robot may not be in a cell from the first to the last tick, or may not enter it then from one neighbour.
struct Ban {
    Cell cell;
    int first;
    int last;
    Cell from = 0;

    friend auto operator<=>(const Ban&, const Ban&) = default;

    [[nodiscard]] bool forbids(Cell before, Cell after, int tick) const {
        return after == cell && tick >= first && tick <= last && (from == 0 || from == before);
    }
};

/// The constraints on one robot.
struct Limits {
    std::vector<Ban> bans{};
    int leastCost = 0;
    int mostCost = kForever;

    friend auto operator<=>(const Limits&, const Limits&) = default;

    /// Both together, with the bans in order.
    [[nodiscard]] Limits with(const Limits& more) const {
        Limits both{bans, std::max(leastCost, more.leastCost), std::min(mostCost, more.mostCost)};
        both.bans.append_range(more.bans);
        std::ranges::sort(both.bans);
        return both;
    }

    /// Those on a cell. The bans must be in order.
    [[nodiscard]] std::span<const Ban> bansOn(Cell cell) const {
        return std::ranges::equal_range(bans, cell, {}, &Ban::cell);
    }
};

} // namespace wayfront::fleet
