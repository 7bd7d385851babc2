#pragma once

#include "core/dynamic/drive_options.h"
#include "core/fleet/fleet_setup.h"
#include "core/grid/map.h"
#include "core/route/trip.h"
#include "core/search/options.h"

#include <string>
#include <string_view>
#include <vector>

namespace wayfront {

constexpr int kMaxPanes = 4;

// The modes that a file can name.
constexpr std::string_view kSolveMode = "solve";
constexpr std::string_view kCompareMode = "compare";
constexpr std::string_view kDriveMode = "drive";
constexpr std::string_view kRaceMode = "race";
constexpr std::string_view kFleetMode = "fleet";
constexpr std::string_view kFleetCompareMode = "fleet-compare";

// And those that it cannot.
constexpr std::string_view kLiveMode = "live";
constexpr std::string_view kQuizMode = "quiz";
constexpr std::string_view kFieldMode = "field";

inline std::vector<SearchOptions> usualPanes() {
    return {{Algorithm::AStar}, {Algorithm::Dijkstra}, {Algorithm::Bfs}};
}

/// How a map is being studied.
struct Setup {
    /// From 2 to kMaxPanes. The first is the one in use in a mode with one pane.
    std::vector<SearchOptions> panes = usualPanes();
    std::string mode{kSolveMode};
    DriveOptions drive{};
    FleetSetup fleet{};
    friend bool operator==(const Setup&, const Setup&) = default;
};

/// All that a .wayfront file holds.
struct Project {
    Map map;
    std::vector<Mover> movers{};
    Setup setup{};
    std::string note{}; ///< Plain text, shown above the map.
    Fleet robots{};
    Trip trip{};
    friend bool operator==(const Project&, const Project&) = default;

    /// What a flow field leads to.
    [[nodiscard]] std::vector<Point> goalAndWaypoints() const {
        std::vector<Point> cells(map.goal ? 1 : 0, map.goal.value_or(Point()));
        cells.append_range(trip.vias | std::views::transform(&Stop::cell));
        return cells;
    }

    /// Each may be changed.
    void forEachPosition(const std::function<void(Point&)>& visit) {
        for (std::optional<Point>* endpoint : {&map.start, &map.goal}) {
            if (*endpoint) {
                visit(**endpoint);
            }
        }
        for (Mover& mover : movers) {
            visit(mover.from);
            if (mover.patrolTo) {
                visit(*mover.patrolTo);
            }
        }
        for (Robot& robot : robots) {
            visit(robot.start);
            visit(robot.goal);
        }
        for (Stop& via : trip.vias) {
            visit(via.cell);
        }
    }
};

} // namespace wayfront
