#include "core/maze/generators.h"
#include "core/search/recording.h"
#include "core/search/solver.h"
#include "core/search/spec.h"
#include "tests/bench/suites.h"

namespace wayfront::bench {
namespace {

/// Times the search alone, and the same search recorded.
void search(benchmark::State& state, std::string_view kind, int side, std::string_view spec) {
    const Map map = sampleMap(kind, side);
    Solver solver(map.grid, {Moves::Eight});
    const Query query{*map.start, *map.goal, parseSpec(spec)};
    const int expanded = solver.measure(query).expanded;
    for ([[maybe_unused]] const auto iteration : state) {
        benchmark::DoNotOptimize(solver.measure(query));
    }
    std::vector<double> ratios;
    for (int round = 0; round < (side < 1000 ? 101 : 3); ++round) {
        const double plain = solver.measure(query).nanoseconds;
        Recording recording(solver.workspace().space().layout());
        ratios.push_back(solver.solve(query, {}, &recording).nanoseconds / plain);
    }
    std::ranges::sort(ratios);
    state.counters["expanded"] = expanded;
    state.counters["recorded_ratio"] = ratios[ratios.size() / 2];
}

/// The counter is the preparation after a one-cell edit, as a share of the first.
void preparation(benchmark::State& state, std::string_view kind, int side, std::string_view spec) {
    Map map = sampleMap(kind, side);
    const Query query{*map.start, *map.start, parseSpec(spec)};
    Solver solver(map.grid, {Moves::Eight});
    const double first = solver.measure(query).preparationNanoseconds;
    Random random(1);
    double later = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        const Point cell{random.below(side), random.below(side)};
        map.grid.set(cell, map.grid.at(cell) == kWall || cell == map.start ? kFloor : kWall);
        solver.setMap(map.grid, {Moves::Eight});
        later += solver.measure(query).preparationNanoseconds;
    }
    state.counters["first_ms"] = first / 1e6;
    state.counters["share_of_first"] = later / static_cast<double>(state.iterations()) / first;
}

void shortQuery(benchmark::State& state, int side) {
    Solver solver(Grid({side, side}), {Moves::Eight});
    for ([[maybe_unused]] const auto iteration : state) {
        benchmark::DoNotOptimize(solver.solve({{2, 3}, {18, 11}}));
    }
}

} // namespace

void addSearchBenchmarks() {
    for (const int side : {21, 4096}) {
        const std::string suffix = "/" + std::to_string(side);
        for (const char* spec :
             {"astar", "dijkstra", "bfs", "dfs", "greedy", "astar:hybrid", "astar:euclidean",
              "astar:weight=1.5", "astar:dynamic-weight=1", "astar:binary", "astar:fibonacci",
              "bidirectional", "jps", "jps+", "theta"}) {
            add(std::string("search/") + spec + suffix,
                [=](auto& state) { search(state, "random", side, spec); });
        }
        add("search/terrain" + suffix, [=](auto& state) { search(state, "terrain", side, "astar"); });
        add("search/short-query" + suffix, [=](auto& state) { shortQuery(state, side); });
    }
    for (const char* kind : {"rooms", "random"}) {
        for (const char* spec : {"jps+", "astar:landmarks"}) {
            add(std::string("prepare/") + spec + "/" + kind,
                [=](auto& state) { preparation(state, kind, 512, spec); });
        }
    }
    for (const GeneratorInfo& generator : generatorTable()) {
        for (const int side : {41, 4095}) {
            add("generate/" + std::string(generator.name) + "/" + std::to_string(side),
                [side, id = generator.id](auto& state) {
                    for ([[maybe_unused]] const auto iteration : state) {
                        benchmark::DoNotOptimize(generate({id, {side, side}}));
                    }
                });
        }
    }
}

} // namespace wayfront::bench
