#include "core/maze/generators.h"
#include "core/search/spec.h"
#include "core/study/scenario_run.h"
#include "tests/bench/suites.h"
#include "tests/driver/driver.h"
#include "tests/support/files.h"
#include "ui/io/map_formats.h"

#include <QFileInfo>

#include <format>

namespace wayfront::bench {
namespace {

/// Turns the 3D view of a real window, 1600×1000, while a search plays on from half way.
void orbit(benchmark::State& state, const Map& map, std::optional<double> apart = {}) {
    const test::Driver user;
    user.load({map});
    Workbench& bench = user.bench();
    bench.camera.adjust(
        [apart](Viewpoint& viewpoint) { viewpoint = {.is3d = true, .orbit = {.apart = apart}}; });
    user.waitForRest();
    user.window().resize(user.window().size() + QSize(1600, 1000) - user.canvas().size());
    user.solveToEnd();
    const int length = bench.player.length();
    for (int frame = 0; [[maybe_unused]] const auto iteration : state) {
        bench.player.seek((length / 2) + (length * ++frame / 360)); // The last twenty show the path.
        bench.camera.orbit(1.8, 0);
        QCoreApplication::processEvents();
    }
}

void searchVoxels(benchmark::State& state, const QString& path, const char* spec) {
    const Loaded loaded = loadScenario(path);
    Solver solver(loaded.project.map.grid, loaded.project.map.rules);
    const std::vector<ScenarioQuery>& queries = loaded.scenario->queries;
    solver.measure({queries[0].start, queries[0].start, parseSpec(spec)});
    for (std::size_t index = 0; [[maybe_unused]] const auto iteration : state) {
        if (runQuery(solver, queries[std::exchange(index, index + 100) % queries.size()], parseSpec(spec))
                .agreement != Agreement::Matches) {
            state.SkipWithError("wrong length");
        }
    }
}

} // namespace

void addLevelBenchmarks() {
    for (const Generator generator : {Generator::Dfs, Generator::Caves, Generator::Random}) {
        for (const double apart : {1, 0}) {
            add(std::format("frame/3d/{}-101x101x10/apart={}", infoOf(generator).name, apart),
                [=](auto& state) { orbit(state, generate({generator, {101, 101, 10}, 7}), apart); })
                ->Iterations(200);
        }
    }
    for (const char* name : {"Simple", "Complex", "DA1", "A1"}) {
        const QString path = test::sharedPath("data/voxel/") + name + ".3dmap.3dscen";
        if (!QFileInfo::exists(path)) {
            continue;
        }
        add(std::string("frame/3d/") + name, [path](auto& state) {
            const Loaded loaded = loadScenario(path);
            Map map = loaded.project.map;
            map.start = loaded.scenario->queries[0].start;
            map.goal = loaded.scenario->queries[0].goal;
            orbit(state, map);
        })->Iterations(200);
        for (const char* spec : {"astar", "jps"}) {
            add(std::format("voxels/{}/{}", spec, name), [=](auto& state) {
                searchVoxels(state, path, spec);
            })->Iterations(100);
        }
    }
}

} // namespace wayfront::bench
