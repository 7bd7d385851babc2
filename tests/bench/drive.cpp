#include "core/dynamic/dstar_lite.h"
#include "core/dynamic/rewindable_drive.h"
#include "tests/bench/suites.h"

#include <QElapsedTimer>

namespace wayfront::bench {
namespace {

struct Effort {
    double cells = 0;
    double nanoseconds = 0;

    /// `plan` returns how many cells it expanded.
    template <class Plan>
    void add(Plan plan) {
        QElapsedTimer timer;
        timer.start();
        cells += plan();
        nanoseconds += static_cast<double>(timer.nsecsElapsed());
    }
};

/// Every few steps, a wall lands on the plan three cells ahead, unless that would cut off the goal.
/// Both planners then replan from the robot's cell. The first plan is not counted.
void driveOnce(Map map, Effort& repairs, Effort& fromScratch) {
    const Rules rules{Moves::Eight};
    DStarLite planner;
    Solver solver;
    Solver judge;
    Point robot = *map.start;
    const Point goal = *map.goal;
    const auto ahead = [&](int steps) {
        Point cell = robot;
        for (int step = 0; step < steps; ++step) {
            cell = planner.next(cell).value_or(cell);
        }
        return cell;
    };
    planner.replan(map.grid, rules, robot, goal);
    for (solver.setMap(map.grid, rules); ahead(13) != goal;) {
        robot = ahead(10);
        Grid blocked = map.grid;
        blocked.set(ahead(3), kWall);
        judge.setMap(blocked, rules);
        if (!judge.measure({robot, goal}).found()) {
            continue;
        }
        map.grid = blocked;
        repairs.add([&] { return planner.replan(map.grid, rules, robot, goal); });
        fromScratch.add([&] {
            solver.setMap(map.grid, rules);
            return solver.measure({robot, goal}).expanded;
        });
    }
}

void repairAgainstScratch(benchmark::State& state, const char* kind) {
    Effort repairs;
    Effort fromScratch;
    for ([[maybe_unused]] const auto iteration : state) {
        driveOnce(sampleMap(kind, 512), repairs, fromScratch);
    }
    state.counters["times_fewer_cells"] = fromScratch.cells / repairs.cells;
    state.counters["times_faster"] = fromScratch.nanoseconds / repairs.nanoseconds;
}

/// As the window runs it, so with the search from scratch that its counters compare against.
void tickInTraffic(benchmark::State& state, Pilot pilot) {
    World world{sampleMap("random", 1024)};
    world.map.rules.moves = Moves::Eight;
    const std::vector<Point> path =
        Solver(world.map.grid, world.map.rules).solve({*world.map.start, *world.map.goal}).path;
    for (std::uint32_t i = 1; i <= 200; ++i) {
        world.movers.push_back({path[i * (path.size() - 1) / 201], {}, i});
    }
    RewindableDrive drive(world, {pilot});
    drive.advance();
    double longest = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        Effort tick;
        tick.add([&] { return drive.advance().tick.decision.expanded; });
        longest = std::max(longest, tick.nanoseconds);
    }
    state.counters["longest_ms"] = longest / 1e6;
}

} // namespace

void addDriveBenchmarks() {
    for (const char* kind : {"rooms", "maze", "random"}) {
        add(std::string("drive/repair/") + kind, [kind](auto& state) { repairAgainstScratch(state, kind); });
    }
    for (const auto& pilot : pilotTable()) {
        add("drive/tick/" + std::string(pilot.name), [id = pilot.id](auto& state) {
            tickInTraffic(state, id);
        })->Iterations(1000);
    }
}

} // namespace wayfront::bench
