#include "core/study/scenario_run.h"

#include "core/base/numbers.h"

namespace wayfront {

QueryResult runQuery(Solver& solver, const ScenarioQuery& query, const SearchOptions& options,
                     const Progress& progress) {
    const SearchSpace& space = solver.workspace().space();
    try {
        requireStandable(space.grid(), space.rules(), query.start, Text::tr("start"));
        requireStandable(space.grid(), space.rules(), query.goal, Text::tr("goal"));
    } catch (const InputError& error) {
        return {{}, Agreement::BlockedEndpoint, error.text()};
    }
    QueryResult result{solver.measure({query.start, query.goal, options}, progress)};
    const Solution& solution = result.solution;
    if (query.matches(solution.found() ? std::optional(solution.cost) : std::nullopt)) {
        return result;
    }
    const bool publishedRules = space.rules().moves == Moves::Eight && space.rules().radius == 0;
    const bool excused = !publishedRules || (solution.caveat && solution.found() == query.expectsPath());
    result.agreement = excused ? Agreement::Differs : Agreement::Wrong;
    const auto spell = [](bool found, double cost) {
        return found ? Text::verbatim(formatNumber(cost, 4)) : Text::tr("no path");
    };
    result.problem = Text::tr("expected %1, found %2")
                         .arg(spell(query.expectsPath(), query.length))
                         .arg(spell(solution.found(), solution.cost));
    return result;
}

} // namespace wayfront
