#pragma once

#include "core/formats/text_table.h"
#include "core/study/run.h"

namespace wayfront {

/// One planner's figures on one query.
struct PlannerResult {
    PlannerResult(SearchOptions planner, const Solution& solution, Verdict outcome);

    SearchOptions options;
    bool found;
    std::vector<std::optional<double>> figures; ///< By row of measureTable().
    Verdict verdict;
};

/// Runs the planners one after another on the solver's map. Times are medians of unrecorded searches.
/// Throws as Solver does.
std::vector<PlannerResult> compare(Solver& solver, Point start, Point goal,
                                   std::span<const SearchOptions> planners, const Progress& progress = {});

/// A figure that planners are compared on; lower is better.
struct Measure {
    std::string_view name;
    Text label;
    /// Empty where there is no path to measure.
    std::optional<double> (*of)(const Solution&);
    std::string (*forPeople)(double);
};
std::span<const Measure> measureTable();

/// With the field names and plain numbers that programs read.
TextTable comparisonData(std::span<const PlannerResult> results);
/// With labels and units.
TextTable comparisonReport(std::span<const PlannerResult> results, const Text::Translator& translate = {});

/// The first step at which two searches take different cells, or one has stopped; empty if none.
std::optional<int> firstDifference(const Trace& one, const Trace& other);

} // namespace wayfront
