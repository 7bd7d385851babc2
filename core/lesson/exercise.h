#pragma once

#include "core/maze/generators.h"
#include "core/study/run.h"

#include <memory>

namespace wayfront {

/// A search to be done by hand, with nothing left to chance.
struct Exercise {
    static constexpr int kMostSteps = 200;
    static constexpr int kMostSide = 30;

    /// With no tie rule or order in the options, it takes the oldest cell, or for DFS the newest, and goes
    /// clockwise from north. Throws an InputError if the map or the search is too large for paper.
    Exercise(Map problem, SearchOptions options);

    /// All that a student needs to know, a sentence each.
    [[nodiscard]] std::vector<Text> rules() const;

    Map map;
    std::shared_ptr<const Run> run;
    std::optional<std::uint64_t> seed{};
};

/// On `count` different maps that have a path, from the options' seed on. Throws an InputError if there are
/// too few.
std::vector<Exercise> generateExercises(MazeOptions maps, const Rules& rules, const SearchOptions& options,
                                        int count, const Progress& progress = {});

} // namespace wayfront
