#include "core/study/experiment.h"

#include "core/base/numbers.h"
#include "core/search/algorithms.h"
#include "core/search/solver.h"
#include "core/search/spec.h"

#include <atomic>
#include <cmath>
#include <future>
#include <thread>

namespace wayfront {
namespace {

/// A solution for each planner, without its path; none if the problem has no answer.
std::vector<Solution> runTrial(Solver& solver, const Map& map, std::span<const SearchOptions> planners,
                               const Progress& progress) {
    solver.setMap(map.grid, map.rules);
    const Grid& grid = solver.workspace().space().grid();
    const auto isUsable = [&](std::optional<Point> point) {
        return point && isStandable(grid, map.rules, *point);
    };
    std::vector<Solution> solutions;
    if (!isUsable(map.start) || !isUsable(map.goal)) {
        return solutions;
    }
    for (const SearchOptions& options : planners) {
        const Query query{*map.start, *map.goal, options};
        Solution& solution = solutions.emplace_back(solver.measure(query, progress));
        if (!solution.found()) {
            return {};
        }
        solution.nanoseconds = solver.typicalNanoseconds(query, 0, progress);
    }
    return solutions;
}

void addTrial(std::span<ExperimentRow> rows, int trial, const std::vector<Solution>& solutions) {
    for (std::size_t planner = 0; planner < rows.size(); ++planner) {
        ExperimentRow& row = rows[planner];
        if (solutions.empty()) {
            ++row.unsolvable;
            continue;
        }
        const Solution& solution = solutions[planner];
        row.cost.add(solution.cost);
        row.expanded.add(solution.expanded);
        row.nanoseconds.add(solution.nanoseconds);
        if (solution.expanded > row.mostExpanded) {
            row.mostExpanded = solution.expanded;
            row.hardestTrial = trial;
        }
    }
}

} // namespace

void Spread::add(double value) {
    const double offset = value - mean_;
    mean_ += offset / ++count_;
    squares_ += offset * (value - mean_);
}

double Spread::deviation() const {
    return count_ > 1 ? std::sqrt(squares_ / (count_ - 1)) : 0;
}

int defaultExperimentThreads() {
    return std::clamp(static_cast<int>(std::thread::hardware_concurrency() / 2), 1, 4);
}

std::vector<ExperimentRow> runExperiment(const Trials& trials, std::span<const SearchOptions> planners,
                                         int threads, Progress& progress) {
    constexpr int kBatch = 128;
    std::vector<Solver> solvers(threads);
    std::vector<ExperimentRow> rows;
    for (std::size_t group = 0; group < trials.groups.size(); ++group) {
        const int count = trials.groups[group].count;
        for (const SearchOptions& options : planners) {
            rows.push_back({group, trials.groups[group].size, options});
        }
        for (int first = 0; first < count; first += kBatch) {
            std::vector<std::vector<Solution>> results(std::min(kBatch, count - first));
            std::atomic<int> next = 0;
            const auto work = [&](Solver& solver) {
                for (int index = next++; index < std::ssize(results); index = next++) {
                    progress.report(
                        (static_cast<double>(group) + (static_cast<double>(first + index) / count)) /
                        static_cast<double>(trials.groups.size()));
                    results[index] =
                        runTrial(solver, trials.make(group, first + index, progress), planners, progress);
                }
            };
            std::vector<std::future<void>> helpers;
            for (Solver& solver : std::span(solvers).subspan(1)) {
                helpers.push_back(std::async(std::launch::async, work, std::ref(solver)));
            }
            work(solvers.front());
            for (auto& helper : helpers) {
                helper.get();
            }
            // Summing in trial order makes the rounding the same on any number of threads.
            for (int index = 0; index < std::ssize(results); ++index) {
                addTrial(std::span(rows).last(planners.size()), first + index, results[index]);
            }
        }
    }
    return rows;
}

TextTable experimentData(std::span<const ExperimentRow> rows) {
    TextTable table{{"size", "algorithm", "trials", "mean_cost", "mean_expanded", "mean_nanoseconds",
                     "sd_cost", "sd_expanded", "sd_nanoseconds", "unsolvable"}};
    for (const ExperimentRow& row : rows) {
        const auto figure = [&row](double value, int decimals) {
            return row.cost.count() > 0 ? formatNumber(value, decimals) : "";
        };
        table.push_back({std::to_string(row.size), specOf(row.options), std::to_string(row.cost.count()),
                         figure(row.cost.mean(), 6), figure(row.expanded.mean(), 3),
                         figure(row.nanoseconds.mean(), 0), figure(row.cost.deviation(), 6),
                         figure(row.expanded.deviation(), 3), figure(row.nanoseconds.deviation(), 0),
                         std::to_string(row.unsolvable)});
    }
    return table;
}

TextTable experimentReport(std::span<const ExperimentRow> rows, const Text& sizeLabel,
                           const Text::Translator& translate) {
    TextTable table(1);
    for (const Text& label : {sizeLabel, Text::tr("Planner"), Text::tr("Solved"), Text::tr("Unsolvable"),
                              Text::tr("Cost"), Text::tr("Expanded"), Text::tr("Time")}) {
        table[0].push_back(label.str(translate));
    }
    const auto oneDecimal = [](double value) { return formatNumber(value, 1); };
    const auto figure = [](const Spread& spread, auto format) {
        return spread.count() > 0 ? format(spread.mean()) + " ± " + format(spread.deviation()) : "–";
    };
    for (const ExperimentRow& row : rows) {
        table.push_back({std::to_string(row.size), describe(row.options).str(translate),
                         std::to_string(row.cost.count()), std::to_string(row.unsolvable),
                         figure(row.cost, oneDecimal), figure(row.expanded, oneDecimal),
                         figure(row.nanoseconds, formatDuration)});
    }
    return table;
}

} // namespace wayfront
