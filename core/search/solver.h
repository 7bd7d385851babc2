#pragma once

#include "core/base/progress.h"
#include "core/search/algorithms.h"
#include "core/search/audit.h"
#include "core/search/workspace.h"

namespace wayfront {

class Landmarks;

struct Query {
    Point start;
    Point goal;
    SearchOptions options{};
};

struct Solution : SearchOutcome {
    std::vector<Point> path;           ///< See Planner::path(); empty if there is none.
    double nanoseconds = 0;            ///< The search alone: no set-up, and no listing of the path.
    double preparationNanoseconds = 0; ///< Spent just before it, on landmarks or a jump table.
    int largestOpen = 0;        ///< The most cells that were open at once. Counted only when recording.
    std::optional<Text> caveat; ///< Why the path is not guaranteed shortest, if it is not.
    std::shared_ptr<const Landmarks> landmarks; ///< If the heuristic used them. Only from Solver::solve().
    std::shared_ptr<const Audit>
        audit; ///< Of a formula; the caveat follows from it. Only from Solver::solve().

    [[nodiscard]] int steps() const { return std::max(0, static_cast<int>(path.size()) - 1); }
    [[nodiscard]] int turns() const;
    /// In cell widths. Unlike the cost, it takes no account of terrain.
    [[nodiscard]] double length() const;
};

/// Answers queries on a map, keeping its memory and tables from one to the next. For one thread at
/// a time. Queries throw an InputError for a blocked endpoint or refused options, and Cancelled if
/// their progress is cancelled.
class Solver {
public:
    Solver() = default;
    explicit Solver(const Grid& grid, const Rules& rules = {}) { setMap(grid, rules); }
    // Planners point into the workspace.
    Solver(const Solver&) = delete;
    Solver& operator=(const Solver&) = delete;

    /// Costs what changed since the last map.
    void setMap(const Grid& grid, const Rules& rules, Margin margin = Margin::Unmarked);

    /// A recording must be new and have the layout of workspace().space().
    Solution solve(const Query& query, const Progress& progress = {}, Recording* recording = nullptr);

    /// Like solve(), but leaves the path empty.
    Solution measure(const Query& query, const Progress& progress = {});

    /// For a search in slices: call the planner's advance() until it stops running, and then its path(). It
    /// lasts until the next call of any of these functions.
    Planner& begin(const Query& query);

    /// Of the cells that `start` can reach, the nearest to `goal` in a straight line; of several, the
    /// cheapest to reach. The goal may be blocked, or off the map.
    Point nearestReachable(Point start, Point goal, const Progress& progress = {});

    /// Calls work(solver, index) for each index below `count`, on all cores. Each thread has a solver for
    /// this map, and they share what these options need prepared. Returns the nanoseconds that preparing
    /// took.
    double onAllCores(std::size_t count, const SearchOptions& options,
                      const std::function<void(Solver&, std::size_t)>& work);

    /// The median time of unrecorded searches in a row: three, and more while they total under
    /// `budget` nanoseconds. A search of 20 ms or more is steady enough to time once.
    double typicalNanoseconds(const Query& query, double budget, const Progress& progress = {});

    /// Its labels are those of the last search.
    [[nodiscard]] const Workspace& workspace() const { return workspace_; }

private:
    Planner& plannerFor(const SearchOptions& options, const Progress& progress);
    Solution run(const Query& query, const Progress& progress, Recording* recording, bool wantsPath);

    Workspace workspace_;
    std::unique_ptr<Planner> planner_;
    SearchOptions plannerOptions_;
};

} // namespace wayfront
