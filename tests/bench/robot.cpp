#include "core/ros/navigator.h"
#include "tests/bench/suites.h"
#include "tests/support/files.h"
#include "tests/support/oracle.h"
#include "ui/io/map_formats.h"

#include <QFileInfo>

namespace wayfront::bench {

namespace {

/// Fifty seeded pairs of cells with a path between them.
std::vector<Query> connectedPairs(const Map& map) {
    Solver solver(map.grid, map.rules);
    Random random(1);
    const auto freeCell = [&] {
        for (;;) {
            if (const Point cell = test::randomPoint(random, map.grid.size());
                isFree(solver.workspace().space().grid().at(cell))) {
                return cell;
            }
        }
    };
    std::vector<Query> queries;
    while (queries.size() < 50) {
        if (const Query query{freeCell(), freeCell()}; solver.measure(query).found()) {
            queries.push_back(query);
        }
    }
    return queries;
}

Map robotMap(const QString& path) {
    Map map = loadFile(path).project.map;
    map.rules.radius = 0.2 / map.frame->resolution;
    return map;
}

void smoothPaths(benchmark::State& state, const QString& path) {
    Map map = robotMap(path);
    const std::vector<Query> queries = connectedPairs(map);
    Router router;
    double searching = 0;
    double shaping = 0;
    for (std::size_t index = 0; [[maybe_unused]] const auto iteration : state) {
        const Query& query = queries[index++ % queries.size()];
        map.start = query.start;
        map.goal = query.goal;
        router.setMap(map, 0);
        const TripPlan plan = router.plan({.smooth = true}, {});
        searching += plan.solution.nanoseconds;
        shaping += plan.shapingNanoseconds;
    }
    state.counters["smoothing/search"] = shaping / searching;
}

/// From a message to the plan that is ready to be published, beside the bare search.
void answerMessages(benchmark::State& state, const QString& path, bool changesMap) {
    const Map map = robotMap(path);
    const std::vector<Query> queries = connectedPairs(map);
    const auto time = [] { return 0.0; };
    ros::Navigator navigator({}, [&map](const WorldFrame& /*frame*/) { return ros::Manner{map.rules}; },
                             {time, time});
    std::vector<std::uint8_t> cells = ros::occupancyOf(map.grid);
    const auto at = [](WorldPoint point) { return ros::Transform{{{point.x, point.y, 0}}}; };
    const ros::GridMessage grid{{},
                                static_cast<float>(map.frame->resolution),
                                static_cast<std::uint32_t>(map.grid.width()),
                                static_cast<std::uint32_t>(map.grid.height()),
                                at(map.frame->origin),
                                cells};
    navigator.takeMap(grid);
    navigator.update();
    for (std::size_t index = 0; [[maybe_unused]] const auto iteration : state) {
        const Query& query = queries[index++ % queries.size()];
        if (changesMap) {
            cells[cells.size() / 2] = index % 2 == 0 ? 0 : 100;
            navigator.takeMap(grid);
        }
        navigator.takeInitialPose({}, at(map.frame->centreOf(query.start, map.grid.size())));
        navigator.takeGoal({}, at(map.frame->centreOf(query.goal, map.grid.size())));
        navigator.update();
    }
    Solver solver(map.grid, map.rules);
    for (const Query& query : queries) {
        state.counters["search_ms"] +=
            solver.typicalNanoseconds(query, 0) / 1e6 / static_cast<double>(queries.size());
    }
}

} // namespace

void addRobotBenchmarks() {
    for (const std::string name : {"turtlebot3/map", "nav2_depot/depot", "nav2_warehouse/warehouse"}) {
        const QString path = test::sharedPath(QString::fromStdString("data/ros/" + name + ".yaml"));
        if (QFileInfo::exists(path)) {
            add("robot/smooth/" + name, [path](auto& state) { smoothPaths(state, path); })->Iterations(500);
            add("robot/goal/" + name, [path](auto& state) {
                answerMessages(state, path, false);
            })->Iterations(100);
            add("robot/map/" + name, [path](auto& state) {
                answerMessages(state, path, true);
            })->Iterations(100);
        }
    }
}

} // namespace wayfront::bench
