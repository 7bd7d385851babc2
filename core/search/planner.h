#pragma once

#include "core/base/progress.h"
#include "core/search/heuristic.h"
#include "core/search/narration.h"
#include "core/search/options.h"

#include <memory>
#include <vector>

namespace wayfront {

class Workspace;
struct Recording;

enum class SearchStatus : std::uint8_t { Running, Found, NoPath };

struct SearchOutcome {
    SearchStatus status = SearchStatus::Running;
    double cost = 0;  ///< Of the path, in cell widths, once found.
    int expanded = 0; ///< Cells taken off the open list, the goal included.

    [[nodiscard]] bool found() const { return status == SearchStatus::Found; }
    friend bool operator==(const SearchOutcome&, const SearchOutcome&) = default;
};

/// One algorithm, set up for one map. Call begin(), then advance() until it stops running.
class Planner {
public:
    virtual ~Planner() = default;

    /// Both points must be free. Abandons any search that shares the workspace.
    virtual void begin(Point start, Point goal) = 0;

    /// Expands up to `limit` more cells. How a search is sliced changes nothing about it.
    virtual const SearchOutcome& advance(int limit) = 0;

    /// After Found: every cell from start to goal, or only the corners of an any-angle path.
    [[nodiscard]] virtual std::vector<Point> path() const = 0;
};

/// What a planner is made from. The workspace and the recording must outlive the planner.
struct PlannerSetup {
    Workspace& workspace;
    SearchOptions options;    ///< Accepted by refusal(), and with a heuristic other than Auto.
    bool keysNeverFall;       ///< Whether the weighted heuristic is consistent.
    Recording* recording;     ///< Null for full speed.
    const Progress& progress; ///< For work on the map beforehand.

    /// With the weight of the options.
    [[nodiscard]] Heuristic heuristic() const;
    /// By how much one step can raise f, if keysNeverFall.
    [[nodiscard]] Cost mostRise() const;
};

enum class Tuning : std::uint8_t {
    None,
    SafeHeuristic, ///< Any heuristic that does not overestimate.
    Heuristic,
    FixedWeight, ///< Any heuristic, and a weight.
    AnyWeight,   ///< Those, and a dynamic weight.
};

/// All that the rest of the program knows of an algorithm.
struct AlgorithmInfo {
    Algorithm id;
    std::string_view name;
    Text label;
    Text summary;
    std::unique_ptr<Planner> (*make)(const PlannerSetup&);
    Tuning tuning = Tuning::None;
    /// Why it cannot search a map, to follow its label as %1. Empty, or null, if it can.
    Text (*refusal)(MapTraits) = nullptr;
    /// Why it may miss the shortest path whatever its heuristic. Empty, or null, if it does not.
    Text (*caveat)(MapTraits) = nullptr;
    int fronts = 1; ///< Its keys are multiplied by this.
    bool isAnyAngle = false;
    /// For one that jumps: the offset from a parent at which the way to a cell bends.
    Point (*bendOf)(Point offset, MapTraits map) = nullptr;
    Narration words{};
    bool followsTextbooks = false; ///< Whether makeTextbookPlanner() can stand in for it.
    bool countsSteps = false;      ///< Whether what it knows of a cell is a depth, and not a cost.
};

/// A refusal for the planners that need every step of a kind to cost the same.
Text refuseTerrain(MapTraits map);

/// For options that are isTextbook().
std::unique_ptr<Planner> makeTextbookPlanner(const PlannerSetup& setup);

// Each is defined beside its planner, under planners/.
AlgorithmInfo aStarInfo();
AlgorithmInfo dijkstraInfo();
AlgorithmInfo bfsInfo();
AlgorithmInfo dfsInfo();
AlgorithmInfo greedyInfo();
AlgorithmInfo bidirectionalInfo();
AlgorithmInfo jpsInfo();
AlgorithmInfo jpsPlusInfo();
AlgorithmInfo thetaInfo();

} // namespace wayfront
