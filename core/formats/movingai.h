#pragma once

#include "core/base/text.h"
#include "core/grid/map.h"

#include <string>
#include <string_view>
#include <vector>

// The formats of the MovingAI benchmarks (Sturtevant, 2012). Readers throw an InputError.
namespace wayfront {

/// The map has no endpoints, and Moves::Eight.
Map readMovingAiMap(std::string_view text);
/// Whether a map has letters such as T and W, which say more than free or blocked.
bool hasTerrainLetters(std::string_view text);
std::string writeMovingAiMap(const Grid& grid);

struct ScenarioQuery {
    int line = 0;
    Point start;
    Point goal;
    double length = 0;     ///< As published.
    bool hasLength = true; ///< False in a scenario whose lengths are all placeholders of 0.

    [[nodiscard]] bool expectsPath() const { return length > 0 || start == goal; }
    /// Whether a cost, or no path, agrees with the length as far as it was printed.
    [[nodiscard]] bool matches(std::optional<double> cost) const;
};

/// Queries on one map.
struct Scenario {
    std::string mapPath;         ///< As written; its folder is often wrong.
    std::optional<Size> mapSize; ///< A voxel scenario gives none.
    Moves moves = Moves::Eight;  ///< What its lengths are for.

    std::vector<ScenarioQuery> queries;

    /// Throws an InputError unless the grid has the scenario's size.
    void requireFit(const Grid& grid) const;
};

/// A .scen or a .3dscen.
Scenario readScenario(std::string_view text);

} // namespace wayfront
