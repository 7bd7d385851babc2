#include "core/search/flow_field.h"

#include "core/base/text.h"
#include "core/search/flood.h"

namespace wayfront {

FlowField::FlowField(const Grid& grid, const Rules& rules, std::vector<Point> goals, const Progress& progress)
    : layout_(grid.size()), goals_(std::move(goals)), directions_(layout_.cellCount(), kDirections) {
    if (goals_.empty()) {
        throw InputError(Text::tr("a flow field needs a goal"));
    }
    SearchSpace space;
    space.update(grid, rules);
    std::vector<Cell> sources;
    for (const Point goal : goals_) {
        requireEndpoints(space.grid(), rules, std::nullopt, goal);
        sources.push_back(layout_.cell(goal));
    }
    distances_ = distancesOf(space, {sources}, progress);
    for (Cell cell = 0; cell < distances_.size(); ++cell) {
        const Cost distance = distances_[cell];
        if (distance == kInfiniteCost) {
            continue;
        }
        progress.check();
        ++reachableCells_;
        longest_ = std::max(longest_, distance);
        Direction way = kDirections;
        // The last that is shortest, so that diagonals come first and units make for the goal.
        forEachDirection(space.stepsAt(cell), [&](Direction direction) {
            way = distances_[layout_.step(cell, direction)] + space.stepCost(cell, direction) == distance
                      ? direction
                      : way;
        });
        directions_[cell] = static_cast<std::uint8_t>(way);
    }
}

std::vector<Point> FlowField::pathFrom(Point cell) const {
    std::vector<Point> path(distanceAt(cell) ? 1 : 0, cell);
    while (stepAt(cell) != Point()) {
        path.push_back(cell = cell + stepAt(cell));
    }
    return path;
}

} // namespace wayfront
