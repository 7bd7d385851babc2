#include "core/fleet/planner.h"
#include "core/formats/plan_formats.h"
#include "tests/bench/suites.h"
#include "tests/driver/driver.h"
#include "tests/support/files.h"

#include <QCoreApplication>
#include <QFileInfo>

#include <format>

namespace wayfront::bench {

namespace {

void planBenchmark(benchmark::State& state, const QString& name, int robots, const FleetOptions& options) {
    const QString stem = test::sharedPath("data/mapf/") + name;
    const Map map = readMovingAiMap(test::contentsOf(stem + ".map"));
    const Scenario scenario = readScenario(test::contentsOf(stem + "-random-1.scen"));
    const Fleet fleet =
        robots <= std::ssize(scenario.queries) ? robotsOf(scenario, robots) : scatterRobots(map, robots, 1);
    for ([[maybe_unused]] const auto iteration : state) {
        const FleetResult result = planFleet(map, fleet, options);
        state.counters["first_ms"] = result.firstSeconds * 1000;
        state.counters["sum_of_costs"] = result.plan ? static_cast<double>(result.plan->sumOfCosts()) : 0;
    }
}

/// Repaints a real window, 1600×1000, with robots between two ticks.
void paintRobots(benchmark::State& state, int robots, double zoom) {
    const test::Driver user;
    Project project{generate({Generator::Warehouse, {340, 164}})};
    project.robots = scatterRobots(project.map, robots, 1);
    project.setup = {.mode = std::string(kFleetMode), .fleet = {.seconds = 1}};
    user.load(project);
    user.window().resize(user.window().size() + QSize(1600, 1000) - user.canvas().size());
    user.solveToEnd();
    user.bench().camera.zoom(user.canvas().view(), {800, 500}, zoom);
    for (int frame = 0; [[maybe_unused]] const auto iteration : state) {
        user.bench().player.seek(++frame / 4);
        user.bench().player.films().front()->glide(0.1 + (frame % 4 / 4.0));
        QCoreApplication::processEvents();
    }
}

} // namespace

void addFleetBenchmarks() {
    for (const double zoom : {1, 3, 8}) {
        add(std::format("frame/fleet/10000/zoom={}", zoom), [=](auto& state) {
            paintRobots(state, 10000, zoom);
        })->Iterations(200);
    }
    const auto addPlanning = [](const char* kind, const char* name, int robots, FleetOptions options) {
        if (QFileInfo::exists(test::sharedPath("data/mapf/") + name + ".map")) {
            add(std::format("fleet/{}/{}/{}", kind, name, robots),
                [=](auto& state) { planBenchmark(state, name, robots, options); });
        }
    };
    for (const auto& [name, robots] :
         {std::pair("random-32-32-20", 400), {"den520d", 1000}, {"warehouse-20-40-10-2-2", 10000}}) {
        addPlanning("first", name, robots, {.stopsAtFirst = true});
    }
    for (const auto& [name, robots] :
         {std::pair("random-32-32-20", 200), {"random-32-32-20", 400}, {"room-64-64-8", 300}}) {
        addPlanning("one-second", name, robots, {.secondsToImprove = 1});
    }
    addPlanning("cbs", "random-32-32-10", 90, {FleetSolver::Cbs});
}

} // namespace wayfront::bench
