#pragma once

#include "core/grid/cost.h"
#include "core/grid/layout.h"
#include "core/search/options.h"

#include <unordered_map>

namespace wayfront {

/// How a cell came onto the open list.
struct Queued {
    Cell cell;
    Cost h;
    int serial;     ///< Counts all that were queued, from 1.
    int step;       ///< How many had been expanded.
    bool carriesOn; ///< Whether its key is no higher than its parent's.
};

/// Ranks entries with equal keys in a textbook search: the lowest goes first.
class TieRule {
public:
    using Rank = std::pair<std::int64_t, int>;

    TieRule(const SearchOptions& options, const Layout& layout) : ties_(effectiveTies(options)) {
        if (options.guide && options.ties == Ties::Auto) {
            for (int step = 0; const Point cell : *options.guide) {
                guide_[layout.size().contains(cell) ? layout.cell(cell) : 0].push_back(step++);
            }
        }
    }

    Rank operator()(const Queued& entry) const {
        const auto [first, second] = unguided(entry);
        return {guide_.empty() ? first : turnOf(entry), second};
    }

    /// Left to themselves, BFS is a queue and DFS a stack.
    static Ties effectiveTies(const SearchOptions& options) {
        if (options.ties != Ties::Auto ||
            (options.algorithm != Algorithm::Bfs && options.algorithm != Algorithm::Dfs)) {
            return options.ties;
        }
        return options.algorithm == Algorithm::Bfs ? Ties::Fifo : Ties::Lifo;
    }

private:
    [[nodiscard]] Rank unguided(const Queued& entry) const {
        switch (ties_) {
        case Ties::Auto:
            return {0, entry.carriesOn ? -entry.serial : entry.serial};
        case Ties::Fifo:
            return {0, entry.serial};
        case Ties::Lifo:
            return {0, -entry.serial};
        case Ties::LowH:
            return {entry.h, entry.serial};
        case Ties::Position:
            break;
        }
        return {entry.cell, 0};
    }

    /// When the guide next takes the cell.
    [[nodiscard]] int turnOf(const Queued& entry) const {
        const auto steps = guide_.find(entry.cell);
        return steps == guide_.end() || steps->second.back() < entry.step
                   ? std::numeric_limits<int>::max()
                   : *std::ranges::lower_bound(steps->second, entry.step);
    }

    Ties ties_;
    std::unordered_map<Cell, std::vector<int>> guide_;
};

} // namespace wayfront
