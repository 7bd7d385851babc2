#pragma once

#include "core/search/algorithms.h"
#include "core/search/heuristic.h"
#include "core/study/history.h"
#include "core/study/verdict.h"

#include <memory>

namespace wayfront {

/// What the shade of a closed cell stands for.
enum class Shading : std::uint8_t { Order, G, F };

/// The numbers that a planner keeps for a route, in cell widths.
struct Scores {
    double g = 0; ///< The depth, for a planner that counts steps.

    double h = 0;   ///< Unweighted, to the far end.
    double key = 0; ///< What the open list is sorted by.
};

/// A finished search with all that it takes to show and explain it. Immutable, so safe to share.
class Run {
public:
    static constexpr int kShades = 32;
    static constexpr double kTimingBudget = 1e6; ///< Nanoseconds; see Solver::typicalNanoseconds().

    /// Searches the solver's map. Throws as Solver does.
    Run(Solver& solver, const Query& query, Shading shading = Shading::Order, const Progress& progress = {},
        std::size_t traceBudget = Trace::kDefaultBudget);
    // The history points into the recording.
    Run(const Run&) = delete;
    Run& operator=(const Run&) = delete;

    [[nodiscard]] const Query& query() const { return query_; }
    [[nodiscard]] const AlgorithmInfo& algorithm() const { return infoOf(query_.options.algorithm); }
    [[nodiscard]] MapTraits traits() const { return traits_; }
    [[nodiscard]] const Layout& layout() const { return trace().layout(); }
    /// Its time is the median of unrecorded searches.
    [[nodiscard]] const Solution& solution() const { return solution_; }
    [[nodiscard]] const Verdict& verdict() const { return verdict_; }
    [[nodiscard]] const Trace& trace() const { return recording_.trace; }
    [[nodiscard]] const History& history() const { return history_; }

    /// "x,y" or "x,y,z"
    [[nodiscard]] std::string nameOf(Point cell) const { return toString(cell, layout().size()); }
    [[nodiscard]] Shading shading() const { return shading_; }
    /// Below kShades, for a cell that the trace closes.
    [[nodiscard]] int shadeOf(Cell cell) const { return notes_[cell] & (kShades - 1); }
    /// If there is no path: whether the start can reach a cell, and the nearest such to the goal.
    [[nodiscard]] bool isReachable(Cell cell) const { return (notes_[cell] & kReachable) != 0; }
    [[nodiscard]] std::optional<Point> closest() const { return closest_; }

    [[nodiscard]] Scores scoresOf(const Opening& route) const;
    /// The first `limit` entries after a step, in the order in which they would be taken.
    [[nodiscard]] std::vector<const Opening*> openList(int step, std::size_t limit) const;

    /// The corners of a route's last stretch, from its cell to its parent. Only a jump has a bend.
    [[nodiscard]] std::array<Point, 3> stretchOf(const Opening& route) const;

    /// The corners of the best path that was known to a cell at a step, from the cell backwards.
    [[nodiscard]] std::vector<Point> pathTo(Point cell, int step) const;

private:
    static constexpr std::uint8_t kReachable = 0x80;

    [[nodiscard]] Cost estimate(Cell cell, Front front) const;
    void noteScores();
    void shade(const Labels& labels);
    void markReachable(const Workspace& workspace);

    Query query_;
    MapTraits traits_;
    Shading shading_;
    Heuristic heuristic_;
    Recording recording_;
    Solution solution_;
    Verdict verdict_;
    History history_;
    ZeroedArray<std::uint8_t> notes_;
    ZeroedArray<Cost> estimates_; ///< By Cell, in a textbook search: a formula is for one thread only.
    std::vector<int> depths_;     ///< By route, for a planner that counts steps.
    std::optional<Point> closest_;
};

} // namespace wayfront
