#pragma once

#include "core/route/clearance.h"
#include "core/route/smoothing.h"
#include "core/route/trip.h"
#include "core/search/solver.h"

namespace wayfront {

/// The line that a robot is to follow, on one level.
struct Curve {
    Polyline places{};
    std::optional<double> firstYaw{};
    std::optional<double> lastYaw{};
    bool isReshaped = false; ///< By smoothing or resampling.

    /// Each faces the next, but for an end with a yaw of its own. The last otherwise faces as it arrives.
    [[nodiscard]] std::vector<Pose> poses(const Map& map) const;
};

struct TripPlan {
    Solution solution{};       ///< Of all legs together, along the grid.
    std::vector<Query> legs{}; ///< Up to the first with no path.
    Curve curve{};             ///< Empty with no path, or if that changes level.
    double shapingNanoseconds = 0;
};

/// Plans trips on a map, keeping its memory from one to the next. For one thread at a time.
class Router {
public:
    /// What to do with a start where the robot overlaps an obstacle.
    enum class TightStart : std::uint8_t { Refuse, BackOut };

    /// Costs what changed since the last map.
    void setMap(const Map& map, double clearance);

    /// From the last map's start to its goal. Throws as Solver does.
    TripPlan plan(const Trip& trip, const SearchOptions& options, const Progress& progress = {},
                  TightStart tight = TightStart::Refuse) {
        return plan(solver_, *map_.start, *map_.goal, trip, options, progress, tight);
    }

    /// The same between other cells, with a solver from solver().onAllCores(). Each thread may call this.
    TripPlan plan(Solver& solver, Point start, Point goal, const Trip& trip, const SearchOptions& options,
                  const Progress& progress = {}, TightStart tight = TightStart::Refuse) const;

    /// Its costs include those of the clearance.
    [[nodiscard]] Solver& solver() { return solver_; }
    /// The one that shapes curves.
    [[nodiscard]] Surveyor surveyor(int level = 0) const {
        return {solver_.workspace().space(), nearby_, level};
    }

private:
    /// The cell from or to which a stop is searched: its own, or one that the robot can reach from it.
    [[nodiscard]] Point entryOf(const Stop& stop, const Text& role, TightStart tight) const;
    [[nodiscard]] Polyline shape(std::span<const Point> cells, const Stop& from, const Stop& to,
                                 const Trip& trip) const;

    Map map_;
    ClearanceCosts costs_;
    NearbyCells nearby_;
    Solver solver_;
};

} // namespace wayfront
