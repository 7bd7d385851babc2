#pragma once

#include "core/fleet/cbs/leeway.h"

namespace wayfront::fleet {

/// Two courses collide at a tick.
struct Conflict {
    std::array<const Course*, 2> courses;
    int tick;
    bool isSwap;

    [[nodiscard]] Cell cellOf(int side, int ticksLater = 0) const {
        return cellAt(courses[side]->path, tick + ticksLater);
    }
    [[nodiscard]] const Leeway& leewayOf(int side) const { return *courses[side]->leeway; }
};

/// In rising order of how much a split settles.
enum class Reasoning : std::uint8_t { Plain, Rectangle, Corridor, Target };

/// Two branches, each of which rules out a conflict. Every valid plan is within one of them.
struct Split {
    Reasoning reasoning = Reasoning::Plain;
    int dearerBranches = 0; ///< How many are sure to cost more: 2 for a cardinal conflict.
    std::array<std::array<Limits, 2>, 2> limits{}; ///< By branch, and then by the conflict's side.

    /// Each branch puts bans on its own side.
    static Split ofBans(Reasoning reasoning, const Conflict& conflict, std::array<std::vector<Ban>, 2> bans);
};

/// One robot or the other keeps out of the cell, or off the step, at that tick. Or, if one has arrived for
/// good: it arrives later, or else the other keeps off its goal from then on.
Split splitSimply(const Conflict& conflict);

/// For two robots whose cheapest paths have all collided by a tick: one of them is on none of those then.
std::optional<Split> splitDeadlock(const Conflict& conflict, int tick);

} // namespace wayfront::fleet
