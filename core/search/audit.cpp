#include "core/search/audit.h"

#include "core/search/estimate.h"
#include "core/search/flood.h"

namespace wayfront {

Audit::Audit(const SearchSpace& space, Point goal, const SearchOptions& options, const Progress& progress)
    : faults(space.layout().cellCount()) {
    constexpr Cost kRounding = 2;
    const Layout& layout = space.layout();
    const std::array sources{layout.cell(goal)};
    Flood flood{sources};
    for (Direction direction = 0; direction < kDirections; ++direction) {
        flood.stepCosts[direction] = stepCostWith(options, direction);
    }
    const std::vector<Cost> distances = distancesOf(space, flood, progress);
    auto reachable = std::views::iota(Cell{0}, static_cast<Cell>(faults.size())) |
                     std::views::filter([&](Cell cell) { return distances[cell] != kInfiniteCost; });
    const Estimate estimate(options, space.traits().moves);
    std::vector<Cost> estimates(faults.size());
    for (const Cell cell : reachable) {
        progress.check();
        estimates[cell] = estimate(layout.point(cell), goal);
    }
    for (Cost mostOver = kRounding; const Cell cell : reachable) {
        const Cost over = estimates[cell] - distances[cell];
        faults[cell] = over > kRounding ? kOverestimates : 0;
        if (over > mostOver) {
            mostOver = over;
            worst = wayfront::Text::tr("at %1 it says %2 for %3")
                        .arg(toString(layout.point(cell), layout.size()))
                        .arg(toLength(estimates[cell]))
                        .arg(toLength(distances[cell]));
        }
        forEachDirection(space.stepsAt(cell), [&](Direction direction) {
            const Cell next = layout.step(cell, direction);
            const Cost step = flood.stepCosts[direction] * space.costs()[next];
            faults[cell] |= estimates[cell] > step + estimates[next] + kRounding ? kInconsistent : 0;
        });
        overestimated += faults[cell] & kOverestimates;
        inconsistent += faults[cell] / kInconsistent;
    }
}

} // namespace wayfront
