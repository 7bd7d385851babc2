#include "core/search/audit.h"

#include "core/search/estimate.h"
#include "core/search/queues/entry.h"

namespace wayfront {

Audit::Audit(const SearchSpace& space, Point goal, const SearchOptions& options, const Progress& progress)
    : faults(space.layout().cellCount()) {
    constexpr Cost kRounding = 2;
    const Layout& layout = space.layout();
    const Estimate estimate(options, space.traits().moves);
    std::vector<Cost> distances(faults.size(), kInfiniteCost);
    std::vector<Cost> estimates(faults.size());
    EntryHeap open;
    const auto reach = [&](Cell cell, Cost distance) {
        estimates[cell] =
            distances[cell] == kInfiniteCost ? estimate(layout.point(cell), goal) : estimates[cell];
        if (distance < distances[cell]) {
            open.push({distances[cell] = distance, cell, 0});
        }
    };
    reach(layout.cell(goal), 0);
    for (Cost mostOver = kRounding; !open.empty();) {
        progress.check();
        const auto [distance, cell, tag] = open.take();
        if (distance > distances[cell]) {
            continue;
        }
        const Cost over = estimates[cell] - distance;
        faults[cell] |= over > kRounding ? kOverestimates : 0;
        if (over > mostOver) {
            mostOver = over;
            worst = wayfront::Text::tr("at %1 it says %2 for %3")
                        .arg(toString(layout.point(cell), layout.size()))
                        .arg(toLength(estimates[cell]))
                        .arg(toLength(distance));
        }
        // Every step can be taken backwards too, and costs what the cell that it enters does.
        forEachDirection(space.stepsAt(cell), [&](Direction direction) {
            const Cell before = layout.step(cell, direction);
            const Cost step = stepCostWith(options, direction) * space.costs()[cell];
            reach(before, distance + step);
            faults[before] |= estimates[before] > step + estimates[cell] + kRounding ? kInconsistent : 0;
        });
    }
    for (const std::uint8_t fault : faults) {
        overestimated += fault & kOverestimates;
        inconsistent += fault / kInconsistent;
    }
}

} // namespace wayfront
