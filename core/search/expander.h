#pragma once

#include "core/search/planner.h"
#include "core/search/queues/entry.h"
#include "core/search/topology.h"
#include "core/search/workspace.h"

#include <numbers>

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
          steps_(workspace.space().reader()),
          traits_(workspace.space().traits()),
          labels_(&workspace.labels()) {
        labels_->fit(layout_, (traits_.hasTerrain ? kMaxCost : 1) * kCornerCost);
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

    /// That cost in cell widths. The fixed-point cost of a step through a corner is too coarse to report.
    [[nodiscard]] double lengthOf(this const auto& self, Cost cost) {
        return self.traits_.moves == Moves::TwentySix ? self.exactCostOf(self.path()) : toLength(cost);
    }

protected:
    [[nodiscard]] double exactCostOf(const std::vector<Point>& path) const {
        std::array<double, 3> byAxes{};
        for (const auto& [from, to] : path | std::views::pairwise) {
            byAxes[squaredLength(to - from) - 1] += costs_[layout_.cell(to)];
        }
        return byAxes[0] + (byAxes[1] * std::numbers::sqrt2) + (byAxes[2] * std::numbers::sqrt3);
    }

    /// The directions that pass a test, with no branch on it. Within a level, some may not be legal.
    template <class Topology, class Test>
    [[nodiscard]] unsigned sift(unsigned legal, Test test) const {
        unsigned passed = 0;
        if constexpr (Topology::kHasLevels) {
            forEachDirection(legal, [&](Direction direction) { passed |= test(direction) << direction; });
        } else {
            for (Direction direction = traits_.moves == Moves::Four ? kStraightDirections : kFlatDirections;
                 direction-- > 0;) {
                passed = (passed * 2) + test(direction);
            }
        }
        return passed;
    }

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
            from = layout_.step(from, labels()[from].arrival(), -1);
            cells.push_back(layout_.point(from));
        }
        return cells;
    }

    // Copies of what the loop reads at every step, to save it an indirection.
    Layout layout_;
    const Tile* costs_;
    StepReader steps_;
    MapTraits traits_;
    Cell start_ = 0;
    Cell goal_ = 0;
    Point goalPoint_;

private:
    Labels* labels_;
    Label* byCell_ = nullptr;
};

} // namespace wayfront
