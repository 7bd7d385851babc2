#pragma once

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
    SearchOptions options; ///< Accepted by refusal(), and with a heuristic other than Auto.
    bool keysNeverFall;    ///< Whether the weighted heuristic is consistent.
    Recording* recording;  ///< Null for full speed.
};

// Each is defined in its own file under planners/.
std::unique_ptr<Planner> makeAStar(const PlannerSetup& setup);
std::unique_ptr<Planner> makeGreedy(const PlannerSetup& setup);
std::unique_ptr<Planner> makeBfs(const PlannerSetup& setup);
std::unique_ptr<Planner> makeDfs(const PlannerSetup& setup);
std::unique_ptr<Planner> makeBidirectional(const PlannerSetup& setup);
std::unique_ptr<Planner> makeJps(const PlannerSetup& setup);
std::unique_ptr<Planner> makeJpsPlus(const PlannerSetup& setup);
std::unique_ptr<Planner> makeTheta(const PlannerSetup& setup);

} // namespace wayfront
