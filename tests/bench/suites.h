#pragma once

#include "core/grid/map.h"

#include <QStringList>

#include <benchmark/benchmark.h>

namespace wayfront::bench {

/// Registers a benchmark that is timed by the wall clock and reported in milliseconds.
benchmark::internal::Benchmark* add(const std::string& name,
                                    const std::function<void(benchmark::State&)>& body);

/// "random", "maze", "winding" (a maze with no loops, and so a very long path), "rooms", "terrain" or
/// "empty": square, seeded, with endpoints far apart.
Map sampleMap(std::string_view kind, int side);

void addSearchBenchmarks();
/// Wayfront beside Boost.Graph, on these scenario files or else on generated maps.
void addBaselineBenchmarks(const QStringList& scenarioFiles);
void addFileBenchmarks();
void addDriveBenchmarks();
void addFrameBenchmarks();
void addWindowBenchmarks();
/// With WAYFRONT_SHARED set, also on the public voxel maps.
void addLevelBenchmarks();
/// With WAYFRONT_SHARED set, also on the public instances.
void addFleetBenchmarks();
/// Only with WAYFRONT_SHARED set.
void addRobotBenchmarks();

} // namespace wayfront::bench
