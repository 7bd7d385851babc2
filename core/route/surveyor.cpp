#include "core/route/surveyor.h"

#include "core/grid/footprint.h"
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

NearbyCells::NearbyCells(double radius) : radius_(radius) {
    const Footprint footprint(Rules{.radius = radius});
    Rect::around({}, footprint.reach() + 1).forEachCell([&](Point obstacle) {
        unsigned overlapped = 0;
        for (int corner = 0; corner < 4; ++corner) {
            const Point centre{corner % 2, corner / 2};
            overlapped |= static_cast<unsigned>(obstacle == centre ||
                                                footprint.overlaps(footprint.gapAt(centre, obstacle)))
                          << corner;
        }
        // An obstacle that is near a free centre does not exist.
        for (unsigned blocked = 1; overlapped != 0 && blocked < byBlocked_.size(); ++blocked) {
            if ((overlapped & ~blocked) == 0) {
                byBlocked_[blocked].push_back(obstacle);
            }
        }
    });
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
        const auto bit = [costs](int offset, int corner) {
            return static_cast<unsigned>(costs[offset] == 0) << corner;
        };
        const unsigned blocked = bit(0, 0) | bit(1, 1) | bit(stride, 2) | bit(stride + 1, 3);
        if (blocked == 0 || blocked == 0xF) {
            return blocked == 0;
        }
        return std::ranges::none_of(nearby_->of(blocked), [&](Point offset) {
            const Point cell{x + offset.x, y + offset.y, level_};
            return grid.contains(cell) && space_->rules().isObstacle(grid.at(cell)) &&
                   std::abs(cross(line, Vector2::of(cell) - from)) <= width &&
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
