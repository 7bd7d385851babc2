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
    Landmarks, ///< The tightest, or what Landmarks knows if that is more.
    Formula,   ///< SearchOptions::formula.
};

/// Which of the open cells with the lowest key is taken.
enum class Ties : std::uint8_t { Auto, Fifo, Lifo, LowH, Position };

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

    // To match a textbook; see isTextbook().
    Ties ties = Ties::Auto;
    std::vector<Direction>
        order{}; ///< In which neighbours within a level are queued. Any that it leaves out come after.
    double diagonalCost = 0; ///< From 1 to 2; 0 for √2.
    std::string formula{};
    /// With Ties::Auto, ties go to the cell that comes next in this order of expansion. For marking.
    std::optional<std::vector<Point>> guide{};

    /// If so, the search takes a slower path that can honour all of these.
    [[nodiscard]] bool isTextbook() const {
        return ties != Ties::Auto || !order.empty() || diagonalCost != 0 ||
               heuristic == HeuristicKind::Formula || guide;
    }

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

struct TiesInfo {
    Ties id;
    std::string_view name;
    Text label;
    Text summary; ///< The rule, in words that a student can apply.
};
std::span<const TiesInfo> tiesTable();

/// From names such as "N,E,S,W", where N is towards row 0. Throws an InputError unless they are the four
/// straight directions or all eight, each once.
std::vector<Direction> parseOrder(std::string_view names);
std::string spellOrder(std::span<const Direction> order, std::string_view separator = ",");
/// The compass's name of a direction within a level.
std::string_view nameOf(Direction direction);

} // namespace wayfront
