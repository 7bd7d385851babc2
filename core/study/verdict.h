#pragma once

#include "core/search/solver.h"

namespace wayfront {

/// How a result stands against that of plain A*, which is a shortest path.
struct Verdict {
    bool isShortest = true; ///< Also when there is rightly no path.
    Text text;              ///< "shortest", or "12% longer than the shortest: " and the reason.
};

/// Searches again, with plain A*, only if the solution has a caveat.
Verdict verdictOn(const Solution& solution, std::span<const Query> legs, Solver& solver,
                  const Progress& progress = {});

inline Verdict verdictOn(const Solution& solution, const Query& query, Solver& solver,
                         const Progress& progress = {}) {
    return verdictOn(solution, std::span(&query, 1), solver, progress);
}

} // namespace wayfront
