#include "core/search/best_first.h"
#include "core/search/estimate.h"
#include "core/search/expander.h"
#include "core/search/tie_rule.h"

namespace wayfront {

// A*, Dijkstra, greedy search, BFS and DFS with every choice that a textbook might make.

namespace {

/// Takes the rank of each entry from where the expander has just left it.
class RankedHeap {
public:
    explicit RankedHeap(std::shared_ptr<const TieRule::Rank> next) : next_(std::move(next)) {}

    void clear() { heap_ = {}; }
    void push(Entry entry) { heap_.emplace(entry.key, *next_, entry.cell, entry.tag); }

    bool pop(Entry& entry) {
        if (heap_.empty()) {
            return false;
        }
        std::tie(entry.key, std::ignore, entry.cell, entry.tag) = heap_.top();
        heap_.pop();
        return true;
    }

private:
    using Item = std::tuple<Cost, TieRule::Rank, Cell, std::int32_t>;

    std::shared_ptr<const TieRule::Rank> next_;
    std::priority_queue<Item, std::vector<Item>, std::greater<>> heap_;
};

class TextbookExpander : public Expander {
public:
    TextbookExpander(const PlannerSetup& setup, std::shared_ptr<TieRule::Rank> rank)
        : Expander(setup.workspace),
          space_(&setup.workspace.space()),
          options_(setup.options),
          estimate_(options_, traits_.moves),
          ties_(options_, layout_),
          rank_(std::move(rank)),
          order_(options_.order),
          notes_(layout_.cellCount()) {
        labels().fit(layout_, (traits_.hasTerrain ? kMaxCost : 1) * 2 * kStraightCost);
        for (Direction direction = 0; direction < kDirections; ++direction) {
            if (!std::ranges::contains(order_, direction)) {
                order_.push_back(direction);
            }
        }
    }

    template <class Open>
    void begin(Point start, Point goal, Open&& open) {
        aim(start, goal);
        serial_ = 0;
        step_ = 0;
        open(queue(start_, labels().origin(), 0, {0, start_, 0}));
    }

    [[nodiscard]] bool isStale(const Entry& entry) const { return entry.tag != notes_[entry.cell].serial; }

    template <class Open>
    void expand(const Entry& entry, Label label, Open&& open) {
        ++step_;
        const unsigned legal = space_->stepsAt(entry.cell);
        const int depth = notes_[entry.cell].depth + 1;
        for (const Direction direction : order_) {
            const Cell next = layout_.step(entry.cell, direction);
            if (!contains(legal, direction)) {
                continue;
            }
            if (const Label route = label.extendedBy(stepCostWith(options_, direction) * costs_[next]);
                replaces(route, labelOf(next))) {
                open(queue(next, route.arrivingBy(direction), depth, entry));
            }
        }
    }

    [[nodiscard]] std::vector<Point> path() const {
        std::vector<Point> cells = walkBack(goal_, start_);
        std::ranges::reverse(cells);
        return cells;
    }

    /// Reopening may have made an ancestor cheaper since the goal's g was set.
    [[nodiscard]] Cost cost() const {
        if (Expander::cost() == kInfiniteCost) {
            return kInfiniteCost;
        }
        Cost total = 0;
        for (Cell cell = goal_; cell != start_; cell = layout_.step(cell, labelOf(cell).arrival(), -1)) {
            total += stepCostWith(options_, labelOf(cell).arrival()) * costs_[cell];
        }
        return total;
    }

private:
    struct Note {
        int serial;
        int depth;
    };

    [[nodiscard]] bool replaces(Label route, Label held) const {
        switch (options_.algorithm) {
        case Algorithm::Bfs:
            return !labels().isReached(held);
        case Algorithm::Dfs:
            // With no rule of a book, it takes over open cells as the usual one does.
            return options_.ties == Ties::Auto && options_.order.empty() ? !labels().isClosed(held)
                                                                         : !labels().isReached(held);
        default:
            // A formula need not be consistent, and then only reopening keeps A* shortest.
            const bool reopens =
                options_.algorithm == Algorithm::AStar && options_.heuristic == HeuristicKind::Formula;
            return route.beats(held) && (reopens || !labels().isClosed(held));
        }
    }

    [[nodiscard]] Cost keyOf(Cost g, Cost h, int depth) const {
        switch (options_.algorithm) {
        case Algorithm::Bfs:
            return depth * kStraightCost;
        case Algorithm::Dfs:
            return -depth * kStraightCost;
        case Algorithm::Greedy:
            return h;
        default:
            return g + std::llround(options_.weight * static_cast<double>(h));
        }
    }

    Successor queue(Cell cell, Label route, int depth, const Entry& parent) {
        const Cost h = estimate_(layout_.point(cell), goalPoint_);
        const Cost key = keyOf(labels().g(route), h, depth);
        notes_[cell] = {++serial_, depth};
        *rank_ = ties_({cell, h, serial_, step_, key <= parent.key});
        return {cell, route, key, parent.cell, serial_};
    }

    const SearchSpace* space_;
    SearchOptions options_;
    Estimate estimate_;
    TieRule ties_;
    std::shared_ptr<TieRule::Rank> rank_;
    std::vector<Direction> order_;
    ZeroedArray<Note> notes_;
    int serial_ = 0;
    int step_ = 0;
};

} // namespace

std::unique_ptr<Planner> makeTextbookPlanner(const PlannerSetup& setup) {
    const auto rank = std::make_shared<TieRule::Rank>();
    return assembleOn(setup, TextbookExpander(setup, rank), RankedHeap(rank));
}

} // namespace wayfront
