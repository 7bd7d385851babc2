#include "core/search/planners/rise_table.h"

#include <set>

namespace wayfront {

RiseTable::RiseTable(const Heuristic& heuristic, Moves moves) {
    constexpr int kReach = 3; // Offsets up to this show every zone.
    std::set<std::int32_t, std::greater<>> amounts;
    for (int y = -kReach; y <= kReach; ++y) {
        for (int x = -kReach; x <= kReach; ++x) {
            forEachDirection(legalSteps(moves, 0xFF), [&](Direction direction) {
                const Cost rise =
                    kStepCosts[direction] + heuristic(Point{x, y} - kSteps[direction]) - heuristic({x, y});
                amounts.insert(zones_[zoneOf({x, y})][direction].amount = static_cast<std::int32_t>(rise));
            });
        }
    }
    amounts.erase(0);
    amounts_ = static_cast<int>(amounts.size());
    for (Rises& rises : zones_) {
        for (Rise& rise : rises) {
            rise.tag = rise.amount == 0 ? 0
                                        : 1 + static_cast<std::int32_t>(
                                                  std::distance(amounts.begin(), amounts.find(rise.amount)));
        }
    }
}

} // namespace wayfront
