#include "core/search/planners/volume_sight.h"

namespace wayfront {

VolumeSight::VolumeSight(const SearchSpace& space)
    : costs_(space.costs()), layout_(space.layout()), hasRadius_(!Footprint(space.rules()).isPoint()) {}

bool VolumeSight::connects(Point from, Point to) const {
    struct Axis {
        int step;            ///< In cells of the layout; 0 if the line does not move along it.
        std::int64_t period; ///< The time from one step to the next.
        std::int64_t next;
    };
    const Point line = to - from;
    const std::int64_t duration =
        2LL * std::max(1, std::abs(line.x)) * std::max(1, std::abs(line.y)) * std::max(1, std::abs(line.z));
    // A point goes from cell to cell halfway between their centres, and a ball from box to box at them.
    const auto axisOf = [&](int length, Direction forward) {
        const std::int64_t period = length == 0 ? 2 * duration : duration / std::abs(length);
        return Axis{signOf(length) * layout_.offset(forward), period, hasRadius_ ? period : period / 2};
    };
    std::array axes{axisOf(line.x, kEast), axisOf(line.y, kSouth), axisOf(line.z, kUp)};
    const Tile* here = costs_ + layout_.cell(from);
    const auto isBoxFree = [&here](int x, int y, int z) {
        return here[x] != 0 && here[y] != 0 && here[z] != 0 && here[x + y] != 0 && here[x + z] != 0 &&
               here[y + z] != 0 && here[x + y + z] != 0;
    };
    while (!hasRadius_ || isBoxFree(axes[0].step, axes[1].step, axes[2].step)) {
        const std::int64_t now = std::min(std::min(axes[0].next, axes[1].next), axes[2].next);
        if (now >= duration) {
            return true;
        }
        const auto advance = [now](Axis& axis) {
            const bool isDue = axis.next == now;
            axis.next += isDue ? axis.period : 0;
            return isDue ? axis.step : 0;
        };
        const int x = advance(axes[0]);
        const int y = advance(axes[1]);
        const int z = advance(axes[2]);
        if (!isBoxFree(x, y, z)) {
            break;
        }
        here += x + y + z;
    }
    return false;
}

} // namespace wayfront
