#include "core/study/comparison.h"

#include "core/base/numbers.h"
#include "core/search/spec.h"

namespace wayfront {
namespace {

std::optional<double> ifFound(const Solution& solution, double value) {
    return solution.found() ? std::optional(value) : std::nullopt;
}

std::string twoDecimals(double value) {
    return formatNumber(value);
}

} // namespace

PlannerResult::PlannerResult(SearchOptions planner, const Solution& solution, Verdict outcome)
    : options(std::move(planner)), found(solution.found()), verdict(std::move(outcome)) {
    for (const Measure& measure : measureTable()) {
        figures.push_back(measure.of(solution));
    }
}

std::vector<PlannerResult> compare(Solver& solver, Point start, Point goal,
                                   std::span<const SearchOptions> planners, const Progress& progress) {
    std::vector<PlannerResult> results;
    for (const SearchOptions& options : planners) {
        const Query query{start, goal, options};
        Recording countsOnly(solver.workspace().space().layout(), 0, 0);
        Solution solution = solver.solve(query, progress, &countsOnly);
        solution.nanoseconds = solver.typicalNanoseconds(query, Run::kTimingBudget, progress);
        results.emplace_back(options, solution, verdictOn(solution, query, solver, progress));
    }
    return results;
}

std::span<const Measure> measureTable() {
    using Figure = std::optional<double>;
    static const std::vector<Measure> kTable{
        {"cost", Text::tr("Cost"), [](const Solution& s) { return ifFound(s, s.cost); }, twoDecimals},
        {"steps", Text::tr("Steps"), [](const Solution& s) { return ifFound(s, s.steps()); }, twoDecimals},
        {"turns", Text::tr("Turns"), [](const Solution& s) { return ifFound(s, s.turns()); }, twoDecimals},
        {"expanded", Text::tr("Expanded"), [](const Solution& s) { return Figure(s.expanded); }, twoDecimals},
        {"largest_open", Text::tr("Largest open list"),
         [](const Solution& s) { return Figure(s.largestOpen); }, twoDecimals},
        {"nanoseconds", Text::tr("Time"), [](const Solution& s) { return Figure(s.nanoseconds); },
         formatDuration},
    };
    return kTable;
}

TextTable comparisonData(std::span<const PlannerResult> results) {
    TextTable table{{"algorithm"}};
    for (const Measure& measure : measureTable()) {
        table[0].emplace_back(measure.name);
    }
    table[0].emplace_back("verdict");
    for (const PlannerResult& result : results) {
        auto& row = table.emplace_back(1, specOf(result.options));
        for (const std::optional<double> value : result.figures) {
            row.push_back(value ? formatNumber(*value, 6) : "");
        }
        row.push_back(result.verdict.text.str());
    }
    return table;
}

TextTable comparisonReport(std::span<const PlannerResult> results, const Text::Translator& translate) {
    TextTable table{{Text::tr("Planner").str(translate)}};
    for (const Measure& measure : measureTable()) {
        table[0].push_back(measure.label.str(translate));
    }
    table[0].push_back(Text::tr("Verdict").str(translate));
    for (const PlannerResult& result : results) {
        auto& row = table.emplace_back(1, describe(result.options).str(translate));
        for (auto figure = result.figures.begin(); const Measure& measure : measureTable()) {
            const std::optional<double> value = *figure++;
            row.push_back(value ? measure.forPeople(*value) : "–");
        }
        row.push_back(result.verdict.text.str(translate));
    }
    return table;
}

std::optional<int> firstDifference(const Trace& one, const Trace& other) {
    const auto nextTaken = [](const Trace& trace, std::size_t& index) {
        while (!trace[index].beginsStep) {
            ++index;
        }
        return trace[index++].cell;
    };
    const int shared = std::min(one.steps(), other.steps());
    std::size_t inOne = 0;
    std::size_t inOther = 0;
    for (int step = 1; step <= shared; ++step) {
        if (nextTaken(one, inOne) != nextTaken(other, inOther)) {
            return step;
        }
    }
    return one.steps() == other.steps() ? std::nullopt : std::optional(shared + 1);
}

} // namespace wayfront
