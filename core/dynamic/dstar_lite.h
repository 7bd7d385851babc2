#pragma once

#include "core/base/progress.h"
#include "core/search/heuristic.h"
#include "core/search/queues/entry.h"
#include "core/search/search_space.h"

#include <optional>

namespace wayfront {

/// D* Lite (Koenig and Likhachev, 2002): a search from the goal to the robot that is repaired, not
/// repeated, when the map changes. Ties go to the cell nearest the robot.
class DStarLite {
public:
    /// Brings the search up to date, and returns how many cells that expanded. They are appended to
    /// `touched` unless it is null. The grid's margin must be marked and the robot's cell free. After
    /// Cancelled, start afresh.
    int replan(const Grid& grid, const Rules& rules, Point robot, Point goal, const Progress& progress = {},
               std::vector<Cell>* touched = nullptr);

    /// The next cell on a shortest path. `from` is the robot's cell at the last replan(), or a cell
    /// reached from there by this function. Empty at the goal, and if there is no path.
    [[nodiscard]] std::optional<Point> next(Point from) const;

private:
    /// Both costs are held as their distance below infinity, so that untouched memory is valid.
    struct Node {
        Cost settled;   ///< g in the paper.
        Cost lookahead; ///< rhs: the best that a neighbour's g offers.
    };

    void restart();
    void reconsider(Cell cell);
    void setLookahead(Cell cell, Cost lookahead);
    [[nodiscard]] Entry entryFor(Cell cell) const;
    void expand(Cell cell);

    SearchSpace space_;
    Heuristic heuristic_{HeuristicKind::Zero, Moves::Four};
    ZeroedArray<Node> nodes_;
    EntryHeap open_;
    Point robot_;
    Cell goal_ = 0;
    Cost drift_ = 0; ///< km in the paper: how far old keys may lag because the robot has moved.
};

} // namespace wayfront
