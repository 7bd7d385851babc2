#include "core/study/scenario_run.h"

#include "core/base/numbers.h"

namespace wayfront {

QueryResult runQuery(Solver& solver, const ScenarioQuery& query, const SearchOptions& options,
                     const Progress& progress) {
    const SearchSpace& space = solver.workspace().space();
    try {
        requireEndpoints(space.grid(), space.rules(), query.start, query.goal);
    } catch (const InputError& error) {
        return {{}, Agreement::BlockedEndpoint, error.text()};
    }
    QueryResult result{solver.measure({query.start, query.goal, options}, progress)};
    const Solution& solution = result.solution;
    if (!query.hasLength) {
        result.agreement = Agreement::Unchecked;
        return result;
    }
    if (query.matches(solution.found() ? std::optional(solution.cost) : std::nullopt)) {
        return result;
    }
    const bool publishedRules =
        space.traits() == MapTraits::of(space.layout().size(), Moves::TwentySix, false) &&
        space.rules().radius == 0;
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

std::vector<QueryResult> runQueries(Solver& solver, std::span<const ScenarioQuery> queries,
                                    const SearchOptions& options, Progress& progress) {
    std::vector<QueryResult> results;
    results.reserve(queries.size());
    for (const ScenarioQuery& query : queries) {
        progress.report(static_cast<double>(results.size()) / static_cast<double>(queries.size()));
        results.push_back(runQuery(solver, query, options, progress));
    }
    return results;
}

} // namespace wayfront
