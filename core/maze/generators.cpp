#include "core/maze/generators.h"

#include "core/grid/edits.h"
#include "core/grid/shapes.h"
#include "core/maze/landscapes.h"
#include "core/maze/mazes.h"

namespace wayfront {
namespace {

template <void (*kCarve)(Carver&)>
void withoutOptions(Carver& carver, const MazeOptions& /*options*/) {
    kCarve(carver);
}

} // namespace

std::span<const GeneratorInfo> generatorTable() {
    static const std::vector<GeneratorInfo> kTable{
        {Generator::Dfs, "dfs", Text::tr("Depth-first maze"),
         Text::tr("Long, winding corridors with few branches"), true, kWall, withoutOptions<carveDepthFirst>},
        {Generator::Prim, "prim", Text::tr("Prim's maze"),
         Text::tr("Grows outward, with many short dead ends"), true, kWall, withoutOptions<carvePrim>},
        {Generator::Kruskal, "kruskal", Text::tr("Kruskal's maze"),
         Text::tr("Joins scattered pieces until one is left"), true, kWall, withoutOptions<carveKruskal>},
        {Generator::Wilson, "wilson", Text::tr("Wilson's maze"),
         Text::tr("Every possible maze is equally likely"), true, kWall, withoutOptions<carveWilson>},
        {Generator::Division, "division", Text::tr("Recursive division"),
         Text::tr("Splits chambers with long, straight walls"), true, kFloor,
         withoutOptions<buildByDivision>},
        {Generator::Random, "random", Text::tr("Random obstacles"),
         Text::tr("Single walls, scattered at a chosen density"), false, kFloor,
         [](Carver& carver, const MazeOptions& options) { scatterWalls(carver, options.density); }},
        {Generator::Caves, "caves", Text::tr("Caves"), Text::tr("Rounded chambers and passages"), false,
         kFloor, withoutOptions<growCaves>},
        {Generator::Terrain, "terrain", Text::tr("Terrain"),
         Text::tr("Smooth hills that cost up to 9 to cross"), false, kFloor, withoutOptions<raiseTerrain>},
    };
    return kTable;
}

Size generatedSize(const MazeOptions& options) {
    const Size size = checkedSize(options.size.width, options.size.height);
    const auto odd = [](int side) { return std::clamp(side | 1, 3, kMaxSide - 1); };
    return infoOf(options.generator).isMaze ? Size{odd(size.width), odd(size.height)} : size;
}

Map generate(const MazeOptions& options, const Progress& progress, Trace* trace) {
    if (std::min(options.density, options.loops) < 0 || std::max(options.density, options.loops) > 100) {
        throw InputError(Text::tr("density and loops are percentages, from 0 to 100"));
    }
    const GeneratorInfo& info = infoOf(options.generator);
    const Size size = generatedSize(options);
    if (trace != nullptr) {
        *trace = Trace(Layout(size));
    }
    Carver carver(size, info.initial, options.seed, progress, trace);
    info.carve(carver, options);
    if (info.isMaze) {
        if (options.loops > 0) {
            openDeadEnds(carver, options.loops);
        }
        return {carver.toGrid(), Point{1, 1}, Point{size.width - 2, size.height - 2}};
    }
    Map map{carver.toGrid()};
    repairEndpoints(map);
    if (map.start == map.goal) { // No two free cells touch.
        map.start = {0, 0};
        map.goal = {size.width - 1, size.height - 1};
        // Only a chosen density may keep the endpoints apart.
        const bool keepApart = options.generator == Generator::Random;
        for (const Point cell :
             keepApart ? std::vector{*map.start, *map.goal} : lineCells(*map.start, *map.goal)) {
            carver.put(carver.layout().cell(cell), kFloor);
        }
        map.grid = carver.toGrid();
    }
    return map;
}

} // namespace wayfront
