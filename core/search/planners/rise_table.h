#pragma once

#include "core/search/heuristic.h"

#include <array>

namespace wayfront {

/// By how much one step on plain floor raises f, and the RiseQueue tag for that amount.
struct Rise {
    std::int32_t amount;
    std::int32_t tag;
};

using Rises = std::array<Rise, kFlatDirections>;

/// For a consistent heuristic that does not use length. The rises from a cell then depend only on
/// the signs of its offset to the goal and on which side of the diagonal that lies, so looking them
/// up replaces working out h for each neighbour.
class RiseTable {
public:
    RiseTable(const Heuristic& heuristic, Moves moves);

    /// How many different amounts above zero there are; at most five.
    [[nodiscard]] int amounts() const { return amounts_; }
    [[nodiscard]] const Rises& at(Point toGoal) const { return zones_[zoneOf(toGoal)]; }

private:
    static int zoneOf(Point offset) {
        const int lean = std::min(std::max(std::abs(offset.x) - std::abs(offset.y), -2), 2);
        return (lean * 9) + (signOf(offset.y) * 3) + signOf(offset.x) + 22;
    }

    std::array<Rises, 45> zones_{};
    int amounts_ = 0;
};

} // namespace wayfront
