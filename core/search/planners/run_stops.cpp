#include "core/search/planners/run_stops.h"

namespace wayfront {

RunStops::RunStops(const SearchSpace& space) : pruning_(space.traits().moves) {
    const Layout& layout = space.layout();
    const auto [width, height, levels] = layout.size();
    forEachDirection(pruning_.runs(), [&](Direction direction) {
        const Point step = kSteps[direction];
        Plane& plane = planes_[direction];
        plane.words = ZeroedArray<std::uint64_t>((layout.size().volume() / 64) + 2);
        plane.strides =
            step.y != 0 ? Point{height, step.y, width * height} : Point{step.x, width, width * height};
        plane.strides = step.z != 0 ? Point{levels, width * levels, step.z} : plane.strides;
        plane.origin = std::max<std::int64_t>(0, -dot(step, layout.size().lastCell()));
    });

    const StepReader steps = space.reader();
    const Directions open = legalSteps(steps.moves, 0xFF);
    const int up = isVolume(steps.moves) ? steps.up : 0;
    const auto climbable = static_cast<Tile>(isVolume(steps.moves));
    std::vector<std::uint8_t> isHemmedIn(width);
    for (const Span row : Rect::of(layout.size()).rows()) {
        const Cell first = layout.cell(row.first());
        const Directions* flat = steps.flat + first;
        const Tile* costs = space.costs() + first;
        const Tile* stairs = steps.climbable + first;
        std::uint8_t* out = isHemmedIn.data();
        for (int x = 0, end = width; x < end; ++x) { // With no branch, so that it vectorises.
            out[x] = costs[x] & static_cast<std::uint8_t>((((flat[x] & flat[x + up] & flat[x - up]) ^ open) |
                                                           (stairs[x] ^ climbable)) != 0);
        }
        for (auto at = isHemmedIn.begin(); (at = std::find(at, isHemmedIn.end(), 1)) != isHemmedIn.end();
             ++at) {
            markAround(space, {static_cast<int>(at - isHemmedIn.begin()), row.y, row.z});
        }
    }
}

/// Only a cell whose steps are not those of open space ends a run, or forces a turn at the next.
void RunStops::markAround(const SearchSpace& space, Point point) {
    const StepReader steps = space.reader();
    const Cell cell = space.layout().cell(point);
    const unsigned here = steps.stacked(cell);
    const bool isStair = (here & ~openSteps(steps.moves)) != 0;
    forEachDirection(pruning_.runs(), [&](Direction direction) {
        if (isStair || !contains(here, direction)) {
            planes_[direction].set(point);
        }
        if (contains(here, direction) &&
            (pruning_.after(direction, here, steps.stacked(space.layout().step(cell, direction))) &
             ~(1U << direction)) != 0) {
            planes_[direction].set(point + kSteps[direction]);
        }
    });
}

} // namespace wayfront
