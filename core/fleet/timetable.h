#pragma once

#include "core/fleet/roadmap.h"

namespace wayfront::fleet {

/// Who is in each cell when. Memory is taken only for cells that are used.
class Timetable {
public:
    /// From the first to the last tick, which at a path's end is kForever.
    struct Stay {
        int first;
        int last;
        int robot;
    };

    explicit Timetable(const Roadmap& map) : slots_(map.cellCount()) {}

    /// Paths may collide.
    void add(int robot, const Path& path);
    void remove(int robot, const Path& path);

    /// By their first tick.
    [[nodiscard]] std::span<const Stay> staysAt(Cell cell) const { return stays_[slots_[cell]]; }

    /// Calls visit(robot, isSwap) for each that a step into `to`, arriving at `tick`, collides with.
    template <class Visit>
    void forEachInTheWay(Cell from, Cell to, int tick, Visit visit) const {
        for (const Stay& stay : staysAt(to)) {
            if (stay.first > tick) {
                break;
            }
            if (stay.last >= tick) {
                visit(stay.robot, false);
            } else if (stay.last == tick - 1 && from != to && arrives(stay.robot, from, tick)) {
                visit(stay.robot, true);
            }
        }
    }

    /// Calls visit(robot, tick, isSwap) for each collision of a path, also after its end.
    template <class Visit>
    void forEachCollision(const Path& path, Visit visit) const {
        for (int tick = 1; tick <= costOf(path); ++tick) {
            forEachInTheWay(path[tick - 1], path[tick], tick,
                            [&](int robot, bool isSwap) { visit(robot, tick, isSwap); });
        }
        for (const Stay& stay : staysAt(path.back())) {
            for (int tick = std::max(stay.first, costOf(path) + 1); tick <= stay.last && stay.last < kForever;
                 ++tick) {
                visit(stay.robot, tick, false);
            }
        }
    }

private:
    [[nodiscard]] bool arrives(int robot, Cell cell, int tick) const {
        return std::ranges::any_of(
            staysAt(cell), [=](const Stay& stay) { return stay.first == tick && stay.robot == robot; });
    }

    ZeroedArray<std::uint32_t> slots_;
    std::vector<std::vector<Stay>> stays_{1}; ///< The first stays empty.
};

} // namespace wayfront::fleet
