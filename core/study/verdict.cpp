#include "core/study/verdict.h"

#include "core/base/numbers.h"
#include "core/search/algorithms.h"

#include <cmath>

namespace wayfront {

Verdict verdictOn(const Solution& solution, const Query& query, Solver& solver, const Progress& progress) {
    const Solution reference =
        query.options == SearchOptions{} ? solution : solver.measure({query.start, query.goal}, progress);
    if (!reference.found()) {
        return {true, Text::tr("no path exists")};
    }
    constexpr double kRounding = 1e-4; // Of any-angle segments, each rounded up.
    const bool anyAngle = infoOf(query.options.algorithm).isAnyAngle;
    if (std::abs(solution.cost - reference.cost) <= (anyAngle ? kRounding : 0)) {
        if (anyAngle) {
            return {true, Text::tr("as short as the shortest path along the grid")};
        }
        return {true, solution.caveat
                          ? Text::tr("shortest here, but not guaranteed: %1").arg(*solution.caveat)
                          : Text::tr("shortest")};
    }
    const double excess = std::abs((solution.cost / reference.cost) - 1) * 100;
    const std::string percent = excess < 0.05 ? "<0.1" : formatNumber(excess, excess < 10 ? 1 : 0);
    if (solution.cost < reference.cost) {
        return {true, Text::tr("%1% shorter than the shortest path along the grid").arg(percent)};
    }
    const Text worse = solver.workspace().space().traits().hasTerrain
                           ? Text::tr("%1% costlier than the cheapest: %2")
                           : Text::tr("%1% longer than the shortest: %2");
    return {false, worse.arg(percent).arg(solution.caveat.value_or(Text()))};
}

} // namespace wayfront
