#include "core/study/verdict.h"

#include "core/base/numbers.h"
#include "core/search/algorithms.h"

#include <cmath>

namespace wayfront {

Verdict verdictOn(const Solution& solution, std::span<const Query> legs, Solver& solver,
                  const Progress& progress) {
    const Query& query = legs.front();
    SearchOutcome reference = solution;
    if (solution.found() && solution.caveat) {
        const SearchOptions plainly{.diagonalCost = query.options.diagonalCost};
        reference.cost = 0;
        for (const Query& leg : legs) {
            const Solution plain = solver.measure({leg.start, leg.goal, plainly}, progress);
            reference = {plain.status, reference.cost + plain.cost};
        }
    }
    if (!reference.found()) {
        return {true, Text::tr("no path exists")};
    }
    constexpr double kRounding = 1e-4; // Of any-angle segments, each rounded up.
    const bool anyAngle = infoOf(query.options.algorithm).isAnyAngle;
    if (std::abs(solution.cost - reference.cost) <=
        (anyAngle ? kRounding : 1e-9 * static_cast<double>(legs.size() - 1))) {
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
    const Text worse = solver.workspace().space().traits().hasTerrain || query.options.diagonalCost != 0
                           ? Text::tr("%1% costlier than the cheapest: %2")
                           : Text::tr("%1% longer than the shortest: %2");
    return {false, worse.arg(percent).arg(solution.caveat.value_or(Text()))};
}

} // namespace wayfront
