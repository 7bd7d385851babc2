#pragma once

#include "core/formats/movingai.h"
#include "core/search/solver.h"

namespace wayfront {

enum class Agreement : std::uint8_t {
    Matches,
    Differs,   ///< As the planner or the rules allow it to.
    Unchecked, ///< The scenario gives no length.
    Wrong,     ///< Although it should have matched.
    BlockedEndpoint,
};

struct QueryResult {
    Solution solution; ///< Without its path.
    Agreement agreement = Agreement::Matches;
    Text problem{}; ///< For Wrong and BlockedEndpoint.
};

/// Runs one query on the solver's map and checks it against the published length. Throws an
/// InputError if the options are refused, and Cancelled.
QueryResult runQuery(Solver& solver, const ScenarioQuery& query, const SearchOptions& options,
                     const Progress& progress = {});
/// The same for each query in turn.
std::vector<QueryResult> runQueries(Solver& solver, std::span<const ScenarioQuery> queries,
                                    const SearchOptions& options, Progress& progress);

} // namespace wayfront
