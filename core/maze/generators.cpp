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
         Text::tr("Long, winding corridors with few branches"), true, true, kWall,
         withoutOptions<carveDepthFirst>},
        {Generator::Prim, "prim", Text::tr("Prim's maze"),
         Text::tr("Grows outward, with many short dead ends"), true, true, kWall, withoutOptions<carvePrim>},
        {Generator::Kruskal, "kruskal", Text::tr("Kruskal's maze"),
         Text::tr("Joins scattered pieces until one is left"), true, true, kWall,
         withoutOptions<carveKruskal>},
        {Generator::Wilson, "wilson", Text::tr("Wilson's maze"),
         Text::tr("Every possible maze is equally likely"), true, true, kWall, withoutOptions<carveWilson>},
        {Generator::Division, "division", Text::tr("Recursive division"),
         Text::tr("Splits chambers with long, straight walls"), false, true, kFloor,
         withoutOptions<buildByDivision>},
        {Generator::Random, "random", Text::tr("Random obstacles"),
         Text::tr("Single walls, scattered at a chosen density"), true, false, kFloor,
         [](Carver& carver, const MazeOptions& options) { scatterWalls(carver, options.density); }},
        {Generator::Caves, "caves", Text::tr("Caves"), Text::tr("Rounded chambers and passages"), true, false,
         kFloor, withoutOptions<growCaves>},
        {Generator::Terrain, "terrain", Text::tr("Terrain"),
         Text::tr("Smooth hills that cost up to 9 to cross"), false, false, kFloor,
         withoutOptions<raiseTerrain>},
        {Generator::Warehouse, "warehouse", Text::tr("Warehouse"),
         Text::tr("Rows of shelves between aisles, for fleets of robots"), false, false, kFloor,
         withoutOptions<standShelves>},
    };
    return kTable;
}

Size generatedSize(const MazeOptions& options) {
    const Size size = checkedSize(options.size.width, options.size.height, options.size.levels);
    const auto odd = [&size](int side) {
        return std::clamp(side | 1, size.hasLevels() ? 5 : 3, kMaxSide - 1);
    };
    return infoOf(options.generator).isMaze ? checkedSize(odd(size.width), odd(size.height), size.levels)
                                            : size;
}

Moves movesFor(const MazeOptions& options, Moves wanted) {
    if (!options.size.hasLevels() || infoOf(options.generator).isMaze) {
        return withinLevel(wanted);
    }
    return hasDiagonals(wanted) ? Moves::TwentySix : Moves::Six;
}

Map generate(const MazeOptions& options, const Progress& progress, Trace* trace) {
    if (std::min(options.density, options.loops) < 0 || std::max(options.density, options.loops) > 100) {
        throw InputError(Text::tr("density and loops are percentages, from 0 to 100"));
    }
    const GeneratorInfo& info = infoOf(options.generator);
    const Size size = generatedSize(options);
    if (size.hasLevels() && !info.makesLevels) {
        throw InputError(Text::tr("%1 makes flat maps only").arg(info.label));
    }
    if (trace != nullptr) {
        *trace = Trace(Layout(size));
    }
    Carver carver(size, info.initial, options.seed, progress, trace);
    info.carve(carver, options);
    if (info.isMaze) {
        if (options.loops > 0) {
            openDeadEnds(carver, options.loops);
        }
        return {carver.toGrid(), Point{1, 1}, size.lastCell() - Point{1, 1}};
    }
    Map map{.grid = carver.toGrid(), .rules = {movesFor(options)}};
    repairEndpoints(map);
    if (map.start == map.goal) { // No two free cells touch.
        map.start = {0, 0};
        map.goal = size.lastCell();
        // Only a chosen density may keep the endpoints apart.
        const bool keepApart = options.generator == Generator::Random;
        std::vector<Point> cells = keepApart ? std::vector{*map.start} : lineCells(*map.start, *map.goal);
        for (int z = keepApart ? map.goal->z : 1; z < size.levels; ++z) {
            cells.push_back(map.goal->onLevel(z));
        }
        for (const Point cell : cells) {
            carver.put(carver.layout().cell(cell), kFloor);
        }
        map.grid = carver.toGrid();
    }
    return map;
}

} // namespace wayfront
