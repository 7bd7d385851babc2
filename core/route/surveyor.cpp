#include "core/route/surveyor.h"

#include "core/route/clearance.h"

namespace wayfront {

namespace {

/// Calls visit(x, y, share) for each square between whole coordinates that a line passes through, while that
/// returns true.
template <class Visit>
bool forEachSquare(Vector2 from, Vector2 to, Visit visit) {
    struct Axis {
        int at;
        int step;
        double each = 2; ///< The share of the line from one edge to the next.
        double next = 2;

        Axis(double start, double end) : at(static_cast<int>(std::floor(start))), step(end > start ? 1 : -1) {
            if (end != start) {
                each = 1 / std::abs(end - start);
                next = (step > 0 ? at + 1 - start : start - at) * each;
            }
        }
    };
    Axis x(from.x, to.x);
    Axis y(from.y, to.y);
    for (double done = 0; done < 1;) {
        const double until = std::min(std::min(x.next, y.next), 1.0);
        if (until - done > 1e-12 && !visit(x.at, y.at, until - done)) {
            return false;
        }
        done = until;
        const bool goesAcross = x.next < y.next;
        x.at += goesAcross ? x.step : 0;
        x.next += goesAcross ? x.each : 0;
        y.at += goesAcross ? 0 : y.step;
        y.next += goesAcross ? 0 : y.each;
    }
    return true;
}

} // namespace

Surveyor::Surveyor(const SearchSpace& space, int level, double leastRadius)
    : space_(&space),
      level_(level),
      radius_(std::max(space.rules().radius * (1 - 1e-9), leastRadius)),
      hasTerrain_(space.traits().hasTerrain) {
    const double own = space.rules().radius * (1 - 1e-6);
    const auto squared = [](int x, int y) {
        const Vector2 gap{std::max(0.0, x - 0.5), std::max(0.0, y - 0.5)};
        return dot(gap, gap);
    };
    for (int y = 0; squared(0, y) < radius_ * radius_; ++y) {
        for (int x = 0; squared(x, y) < radius_ * radius_; ++x) {
            if (squared(x + 1, y + 1) >= own * own) {
                ring_.insert(ring_.end(), {{-x, -y}, {x + 1, -y}, {-x, y + 1}, {x + 1, y + 1}});
            }
        }
    }
}

bool Surveyor::isClear(Vector2 from, Vector2 to) const {
    const Grid& grid = space_->grid();
    if (!grid.contains(from.cell()) || !grid.contains(to.cell())) {
        return false;
    }
    const Vector2 line = to - from;
    // Further from the line than this, times its length, a cell's centre is too far to matter.
    const double width = (radius_ * line.length()) + ((std::abs(line.x) + std::abs(line.y)) / 2);
    const Layout& layout = space_->layout();
    const Tile* origin = space_->costs() + layout.cell({0, 0, level_});
    const int stride = layout.stride();
    // Between four cell centres, the robot is nearest to any obstacle at one of the four.
    return forEachSquare(from, to, [&](int x, int y, double /*share*/) {
        const Tile* costs = origin + ((y * stride) + x);
        if (std::min(std::min(costs[0], costs[1]), std::min(costs[stride], costs[stride + 1])) != 0) {
            return true;
        }
        return (costs[0] | costs[1] | costs[stride] | costs[stride + 1]) != 0 &&
               std::ranges::none_of(ring_, [&](Point offset) {
                   const Point cell{x + offset.x, y + offset.y, level_};
                   return std::abs(cross(line, Vector2::of(cell) - from)) <= width && grid.contains(cell) &&
                          space_->rules().isObstacle(grid.at(cell)) &&
                          distanceToSquare(from, to, cell) < radius_;
               });
    });
}

Passage Surveyor::passage(Vector2 from, Vector2 to) const {
    const double length = (to - from).length();
    if (!hasTerrain_) {
        return {length, kFloor};
    }
    Passage passage;
    forEachSquare(from + Vector2{0.5, 0.5}, to + Vector2{0.5, 0.5}, [&](int x, int y, double share) {
        const Tile cost = std::max(kFloor, space_->costs()[space_->layout().cell({x, y, level_})]);
        passage.add({share * length * cost, share * length > 1e-9 ? cost : kFloor});
        return true;
    });
    return passage;
}

} // namespace wayfront
