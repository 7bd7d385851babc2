#pragma once

#include "core/base/progress.h"
#include "core/search/search_space.h"

#include <optional>
#include <span>

namespace wayfront {

/// For every cell, the cost to the nearest of some goals and the first step that way. One field steers any
/// number of units.
class FlowField {
public:
    /// Throws an InputError if there is no goal or one is blocked, and Cancelled.
    FlowField(const Grid& grid, const Rules& rules, std::vector<Point> goals, const Progress& progress = {});

    [[nodiscard]] Size size() const { return layout_.size(); }
    [[nodiscard]] const std::vector<Point>& goals() const { return goals_; }

    /// Empty for a cell that is blocked, off the map, or cut off from every goal.
    [[nodiscard]] std::optional<double> distanceAt(Point cell) const {
        const Cost distance = size().contains(cell) ? distances_[layout_.cell(cell)] : kInfiniteCost;
        return distance != kInfiniteCost ? std::optional(toLength(distance)) : std::nullopt;
    }

    /// The offset to the next cell of a shortest path; zero at a goal, and where there is no distance.
    [[nodiscard]] Point stepAt(Point cell) const {
        const Direction direction = size().contains(cell) ? directions_[layout_.cell(cell)] : kDirections;
        return direction < kDirections ? kSteps[direction] : Point();
    }

    /// Every cell from this one to its goal; empty where there is no distance.
    [[nodiscard]] std::vector<Point> pathFrom(Point cell) const;

    [[nodiscard]] std::int64_t reachableCells() const { return reachableCells_; }
    [[nodiscard]] double longestDistance() const { return toLength(longest_); }

private:
    Layout layout_;
    std::vector<Point> goals_;
    std::vector<Cost> distances_;
    std::vector<std::uint8_t> directions_; ///< kDirections for none.
    std::int64_t reachableCells_ = 0;
    Cost longest_ = 0;
};

} // namespace wayfront
