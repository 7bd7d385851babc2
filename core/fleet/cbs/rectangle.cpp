#include "core/fleet/cbs/rectangle.h"

namespace wayfront::fleet {

namespace {

/// A conflict seen so that both robots go right and down, from its cell as the origin. A robot that keeps
/// doing so is at x, y just x + y ticks after the conflict.
class Crossing {
public:
    Crossing(const Roadmap& map, const Conflict& conflict, Point signs)
        : map_(&map), conflict_(&conflict), origin_(map.point(conflict.cellOf(0))), signs_(signs) {}

    [[nodiscard]] std::optional<Split> split() const {
        const std::array firsts{reach(0, -1, true), reach(1, -1, true)};
        if (!firsts[0] || !firsts[1]) {
            return std::nullopt;
        }
        const int across = firsts[0]->x <= firsts[1]->x && firsts[0]->y >= firsts[1]->y ? 0 : 1;
        const int down = 1 - across;
        if (firsts[across]->x > firsts[down]->x || firsts[across]->y < firsts[down]->y) {
            return std::nullopt;
        }
        std::optional<Split> best;
        for (const bool isSure : {true, false}) {
            const Point one = reach(0, 1, isSure).value_or(*reach(0, 1, false));
            const Point other = reach(1, 1, isSure).value_or(*reach(1, 1, false));
            const Point near{firsts[down]->x, firsts[across]->y};
            const Point far{std::min(one.x, other.x), std::min(one.y, other.y)};
            std::array<std::vector<Ban>, 2> bans;
            bans[across] = barrier(across, Rect::spanning({far.x, near.y}, far));
            bans[down] = barrier(down, Rect::spanning({near.x, far.y}, far));
            if (near != far && !bans[0].empty() && !bans[1].empty()) {
                Split split = Split::ofBans(Reasoning::Rectangle, *conflict_, std::move(bans));
                if (!best || split.dearerBranches > best->dearerBranches) {
                    best = std::move(split);
                }
            }
        }
        return best;
    }

private:
    /// The furthest that a robot's path goes in step, back or on in time. If `isSure`, it is a cell that all
    /// its cheapest paths share.
    [[nodiscard]] std::optional<Point> reach(int side, int way, bool isSure) const {
        const Leeway& leeway = conflict_->leewayOf(side);
        std::optional<Point> furthest;
        for (int later = 0, tick = conflict_->tick; tick >= 0 && tick <= leeway.diagram.cost();
             later += way, tick += way) {
            const Point offset = map_->point(conflict_->cellOf(side, later)) - origin_;
            const Point place{offset.x * signs_.x, offset.y * signs_.y};
            if (place.x + place.y != later) {
                break;
            }
            furthest = !isSure || leeway.diagram.isNarrowAt(tick) ? place : furthest;
        }
        return furthest;
    }

    /// Empty unless it stops the robot's present path.
    [[nodiscard]] std::vector<Ban> barrier(int side, Rect edge) const {
        const Leeway& leeway = conflict_->leewayOf(side);
        std::vector<Ban> bans;
        bool stopsPath = false;
        edge.forEachCell([&](Point place) {
            const Cell cell = map_->cell(origin_ + Point{place.x * signs_.x, place.y * signs_.y});
            const int tick = conflict_->tick + place.x + place.y;
            if (tick > 0 && tick <= leeway.lastSureTick() && leeway.diagram.has(cell, tick)) {
                bans.push_back({cell, tick, tick});
                stopsPath |= conflict_->courses[side]->path[tick] == cell;
            }
        });
        return stopsPath ? bans : std::vector<Ban>();
    }

    const Roadmap* map_;
    const Conflict* conflict_;
    Point origin_;
    Point signs_;
};

} // namespace

std::optional<Split> splitRectangle(const Roadmap& map, const Conflict& conflict) {
    const auto stepOf = [&](int side) {
        return map.point(conflict.cellOf(side)) - map.point(conflict.cellOf(side, -1));
    };
    const Point signs = stepOf(0) + stepOf(1);
    return !conflict.isSwap && signs.x != 0 && signs.y != 0 ? Crossing(map, conflict, signs).split()
                                                            : std::nullopt;
}

} // namespace wayfront::fleet
