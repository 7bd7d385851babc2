#pragma once

#include "core/grid/moves.h"

namespace wayfront {

enum class Algorithm : std::uint8_t { AStar, Dijkstra, Bfs, Dfs, Greedy, Bidirectional, Jps, JpsPlus, Theta };

enum class HeuristicKind : std::uint8_t {
    Auto, ///< The tightest one that never overestimates.
    Manhattan,
    Euclidean,
    Octile,
    Chebyshev,
    Hybrid, ///< 0.7 Manhattan + 0.3 Euclidean.
    Zero,
};

/// The structure behind the open list. All take cells in the same order; only their speed differs.
enum class QueueKind : std::uint8_t { Auto, Binary, Fibonacci };

constexpr double kMaxWeight = 100;

/// The defaults always give a shortest path.
struct SearchOptions {
    Algorithm algorithm = Algorithm::AStar;
    HeuristicKind heuristic = HeuristicKind::Auto;
    double weight = 1;        ///< Multiplies h; from 0 to kMaxWeight.
    double dynamicWeight = 0; ///< ε in f = g + (1 + ε·max(0, 1 − depth/N))·h; from 0 to kMaxWeight.
    QueueKind queue = QueueKind::Auto;

    friend bool operator==(const SearchOptions&, const SearchOptions&) = default;
};

/// All that decides whether a planner suits a map.
struct MapTraits {
    Moves moves = Moves::Four; ///< On a flat map, withinLevel().

    bool hasTerrain = false;
    bool hasLevels = false;

    static constexpr MapTraits of(Size size, Moves moves, bool hasTerrain) {
        return {size.hasLevels() ? moves : withinLevel(moves), hasTerrain, size.hasLevels()};
    }

    friend bool operator==(MapTraits, MapTraits) = default;
};

std::span<const Choice<HeuristicKind>> heuristicTable();
std::span<const Choice<QueueKind>> queueTable();

} // namespace wayfront
