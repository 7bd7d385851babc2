#pragma once

#include "core/search/planner.h"

#include <optional>

namespace wayfront {

std::span<const AlgorithmInfo> algorithmTable();
inline const AlgorithmInfo& infoOf(Algorithm algorithm) {
    return rowOf(algorithmTable(), algorithm);
}

/// The heuristic that these options come to; never Auto.
HeuristicKind effectiveHeuristic(const SearchOptions& options, Moves moves);

/// Why these options cannot be honoured on such a map, if they cannot.
std::optional<Text> refusal(const SearchOptions& options, MapTraits map);

/// Why the path is not guaranteed to be the shortest, if it is not.
std::optional<Text> caveat(const SearchOptions& options, MapTraits map);

/// The options with everything that their algorithm does not use set back to its default.
SearchOptions withoutUnused(SearchOptions options, Moves moves);

/// The algorithm and whatever differs from its defaults, such as "A* · Hybrid · ×1.5".
Text describe(const SearchOptions& options);

/// Throws an InputError with the refusal(), if there is one. A recording must be new, have the
/// workspace's layout, and serve for one search only.
std::unique_ptr<Planner> makePlanner(Workspace& workspace, const SearchOptions& options,
                                     Recording* recording = nullptr, const Progress& progress = {});

} // namespace wayfront
