#pragma once

#include "core/base/progress.h"
#include "core/base/text.h"
#include "core/grid/map.h"
#include "core/trace/trace.h"

#include <span>

namespace wayfront {

class Carver;

enum class Generator : std::uint8_t {
    Dfs,
    Prim,
    Kruskal,
    Wilson,
    Division,
    Random,
    Caves,
    Terrain,
    Warehouse
};

/// The same options give the same map with every compiler.
struct MazeOptions {
    Generator generator = Generator::Dfs;
    Size size{41, 27};
    std::uint64_t seed = 1;
    int density = 25; ///< Percent of cells that are walls, for Generator::Random.
    int loops = 0;    ///< Percent of a maze's dead ends to open.
};

struct GeneratorInfo {
    Generator id;
    std::string_view name;
    Text label;
    Text summary;
    bool makesLevels;
    bool isMaze; ///< With odd sides, a closed border, and one route between any two cells.
    Tile initial;
    void (*carve)(Carver&, const MazeOptions&);
};

std::span<const GeneratorInfo> generatorTable();
inline const GeneratorInfo& infoOf(Generator generator) {
    return rowOf(generatorTable(), generator);
}

/// The size that generate() gives: a maze's even side goes up to the next odd one, if there is room.
/// With levels it is at least 5, which leaves room for stairs.
Size generatedSize(const MazeOptions& options);

/// The rule nearest to `wanted` that suits such a map: a maze's levels are joined by stairs, and those
/// of any other are a volume.
Moves movesFor(const MazeOptions& options, Moves wanted = Moves::Four);

/// A maze's endpoints are in opposite corners, and another map's at the ends of its largest region.

/// A trace is replaced by one in which a cell's state is its tile XOR the generator's initial tile.
/// Throws InputError and Cancelled.
Map generate(const MazeOptions& options, const Progress& progress = {}, Trace* trace = nullptr);

} // namespace wayfront
