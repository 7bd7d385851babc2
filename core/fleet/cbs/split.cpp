#include "core/fleet/cbs/split.h"

namespace wayfront::fleet {

Split Split::ofBans(Reasoning reasoning, const Conflict& conflict, std::array<std::vector<Ban>, 2> bans) {
    Split split{reasoning};
    for (const int side : {0, 1}) {
        split.dearerBranches += conflict.leewayOf(side).diagram.isCutBy(bans[side]) ? 1 : 0;
        split.limits[side][side].bans = std::move(bans[side]);
    }
    return split;
}

Split splitSimply(const Conflict& conflict) {
    const int tick = conflict.tick;
    Split split;
    for (const int side : {0, 1}) {
        const Leeway& leeway = conflict.leewayOf(side);
        if (!conflict.isSwap && tick >= leeway.diagram.cost()) {
            const int end = std::min(tick, leeway.limits->mostCost);
            const std::vector<Ban> keepOff{{conflict.cellOf(side), end, kForever}};
            split = {Reasoning::Target, conflict.leewayOf(1 - side).diagram.isCutBy(keepOff) ? 2 : 1};
            split.limits[0][side].leastCost = end + 1;
            split.limits[1][side].mostCost = end < leeway.limits->mostCost ? end : kForever;
            split.limits[1][1 - side].bans = keepOff;
            return split;
        }
        split.limits[side][side].bans = {
            {conflict.cellOf(side), tick, tick, conflict.isSwap ? conflict.cellOf(side, -1) : 0}};
        if (leeway.diagram.isNarrowAt(tick) && (!conflict.isSwap || leeway.diagram.isNarrowAt(tick - 1))) {
            ++split.dearerBranches;
        }
    }
    return split;
}

std::optional<Split> splitDeadlock(const Conflict& conflict, int tick) {
    Split split{Reasoning::Rectangle, 2};
    for (const int side : {0, 1}) {
        const Leeway& leeway = conflict.leewayOf(side);
        if (tick > leeway.lastSureTick()) {
            return std::nullopt;
        }
        for (const int node : leeway.diagram.layer(tick)) {
            split.limits[side][side].bans.push_back({leeway.diagram.cellOf(node), tick, tick});
        }
    }
    return split;
}

} // namespace wayfront::fleet
