#pragma once

#include "core/formats/movingai.h"
#include "core/maze/generators.h"

#include <functional>

namespace wayfront {

/// The problems of an experiment, made on demand.
struct Trials {
    struct Group {
        int size = 0; ///< The side of its maps, or the mean published length of its queries.
        int count = 0;
    };
    std::vector<Group> groups;
    /// A map with both endpoints; the same each time, and safe to call from several threads.
    std::function<Map(std::size_t group, int trial, const Progress&)> make;
    Text sizeLabel;
};

constexpr int kMaxTrials = 1000000;
constexpr int kUsualTrials = 100;
inline constexpr std::array kUsualSides{20, 40, 60, 80, 100};

/// `count` square maps for each side, with the levels of `options`. Trial t has its seed plus t. Throws
/// InputError.
Trials generatedTrials(const MazeOptions& options, const Rules& rules, const std::vector<int>& sides,
                       int count);

/// A scenario's queries, in up to ten groups by length.
Trials scenarioTrials(const Scenario& scenario, const Map& map);

/// The map's own start and goal, and then `count` − 1 random pairs of cells.
Trials mapTrials(const Map& map, int count, std::uint64_t seed);

} // namespace wayfront
