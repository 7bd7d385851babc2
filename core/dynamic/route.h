#pragma once

#include "core/dynamic/steering.h"
#include "core/search/solver.h"

namespace wayfront {

/// A path found by A* from scratch, and how far along it the robot is.
class Route {
public:
    explicit Route(bool watched) : watched_(watched) {}

    /// Searches on `grid`, and adds what that took to `decision`.
    void replan(const Grid& grid, const Situation& situation, Decision& decision, const Progress& progress);
    /// Drops the cells before `robot` if it is among the next few, and returns whether it is.
    bool advanceTo(Point robot, std::size_t within = 2);
    /// From the last cell that the robot reached; empty if there is no path.
    [[nodiscard]] std::span<const Point> ahead() const { return std::span(path_).subspan(reached_); }

private:
    bool watched_;
    Solver solver_;
    std::vector<Point> path_;
    std::size_t reached_ = 0;
};

} // namespace wayfront
