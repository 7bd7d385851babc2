#include "core/base/random.h"
#include "core/grid/edits.h"
#include "core/maze/generators.h"
#include "tests/bench/suites.h"
#include "tests/driver/driver.h"
#include "ui/window/application.h"

namespace wayfront::bench {
namespace {

/// Rooms 16 cells across, with a door in each wall.
Map roomsMap(int side) {
    constexpr int kRoom = 16;
    Map map{Grid({side, side})};
    Random random(1);
    for (int line = kRoom; line < side; line += kRoom) {
        for (int first = 0; first < side; first += kRoom) {
            const int across = first + 1 + random.below(kRoom - 1);
            const int down = first + 1 + random.below(kRoom - 1);
            for (int along = first; along < std::min(side, first + kRoom); ++along) {
                map.grid.set({along, line}, along == across ? kFloor : kWall);
                map.grid.set({line, along}, along == down ? kFloor : kWall);
            }
        }
    }
    repairEndpoints(map);
    return map;
}

} // namespace

benchmark::internal::Benchmark* add(const std::string& name,
                                    const std::function<void(benchmark::State&)>& body) {
    return benchmark::RegisterBenchmark(name.c_str(), body)->UseRealTime()->Unit(benchmark::kMillisecond);
}

Map sampleMap(std::string_view kind, int side) {
    if (kind == "rooms") {
        return roomsMap(side);
    }
    if (kind == "maze" || kind == "winding") {
        return generate({Generator::Dfs, {(side - 1) | 1, (side - 1) | 1}, 7, 0, kind == "maze" ? 10 : 0});
    }
    return generate({kind == "terrain" ? Generator::Terrain : Generator::Random,
                     {side, side},
                     7,
                     kind == "empty" ? 0 : 20});
}

} // namespace wayfront::bench

// NOLINTNEXTLINE(bugprone-exception-escape): an exception should end this program loudly.
int main(int argc, char** argv) {
    using namespace wayfront::bench;
    benchmark::Initialize(&argc, argv);
    wayfront::test::isolateApplication();
    const wayfront::Application application(argc, argv);
    addSearchBenchmarks();
    addBaselineBenchmarks(QApplication::arguments().mid(1));
    addFileBenchmarks();
    addDriveBenchmarks();
    addFrameBenchmarks();
    addWindowBenchmarks();
    addLevelBenchmarks();
    addFleetBenchmarks();
    addRobotBenchmarks();
    benchmark::RunSpecifiedBenchmarks();
}
