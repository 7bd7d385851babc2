#pragma once

#include "core/search/planner.h"
#include "core/search/queues/entry.h"
#include "core/search/workspace.h"

namespace wayfront {

/// A route to a cell that the search should keep.
struct Successor {
    Cell cell;
    Label label;
    Cost key;
    Cell parent;
    std::int32_t tag = 0; ///< For the queue; see Entry.
};

/// The base of the policies that tell BestFirst what an algorithm does. Its members are those of a
/// search from start to goal; a policy hides the ones that differ, and adds
///
///     void begin(Point start, Point goal, Open&& open);   // opens the first cell
///     void expand(Entry entry, Label label, Open&& open);  // calls open(Successor) for each
///     std::vector<Point> path() const;
class Expander {
public:
    explicit Expander(Workspace& workspace)
        : layout_(workspace.space().layout()),
          costs_(workspace.space().costs()),
          steps_(workspace.space().steps()),
          traits_(workspace.space().traits()),
          labels_(&workspace.labels()) {
        labels_->fit(layout_);
    }

    [[nodiscard]] Labels& labels() const { return *labels_; }
    /// labels()[cell], without the indirection.
    [[nodiscard]] Label& labelOf(Cell cell) const { return byCell_[cell]; }

    /// Whether an entry for an open cell has been superseded although it came out first.
    [[nodiscard]] static bool isStale(const Entry& /*entry*/) { return false; }
    /// Whether the search is over before `next` is expanded.
    [[nodiscard]] static bool isDecided(const Entry& /*next*/) { return false; }
    [[nodiscard]] bool isGoal(Cell cell) const { return cell == goal_; }

    /// Once the search is over: the cost of the path, or kInfiniteCost.
    [[nodiscard]] Cost cost() const {
        const Label label = labels()[goal_];
        return labels().isClosed(label) ? labels().g(label) : kInfiniteCost;
    }

protected:
    void aim(Point start, Point goal) {
        labels().reset();
        byCell_ = &labels()[0];
        start_ = layout_.cell(start);
        goal_ = layout_.cell(goal);
        goalPoint_ = goal;
    }

    /// The cells from `from` back to `origin`, following the arrival directions.
    [[nodiscard]] std::vector<Point> walkBack(Cell from, Cell origin) const {
        std::vector<Point> cells{layout_.point(from)};
        while (from != origin) {
            from = layout_.step(from, opposite(labels()[from].arrival()));
            cells.push_back(layout_.point(from));
        }
        return cells;
    }

    // Copies of what the loop reads at every step, to save it an indirection.
    Layout layout_;
    const Tile* costs_;
    const Directions* steps_;
    MapTraits traits_;
    Cell start_ = 0;
    Cell goal_ = 0;
    Point goalPoint_;

private:
    Labels* labels_;
    Label* byCell_ = nullptr;
};

} // namespace wayfront
