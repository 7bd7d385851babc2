#pragma once

#include "core/formats/text_table.h"
#include "core/search/options.h"
#include "core/study/trials.h"

namespace wayfront {

/// A running mean and sample standard deviation (Welford's method).
class Spread {
public:
    void add(double value);
    [[nodiscard]] int count() const { return count_; }
    [[nodiscard]] double mean() const { return mean_; }
    [[nodiscard]] double deviation() const;

private:
    int count_ = 0;
    double mean_ = 0;
    double squares_ = 0;
};

/// One planner over one group of trials. The spreads cover the solvable ones.
struct ExperimentRow {
    std::size_t group = 0;
    int size = 0;
    SearchOptions options;
    Spread cost{};
    Spread expanded{};
    Spread nanoseconds{};
    int unsolvable = 0;   ///< With no path, or a blocked endpoint.
    int hardestTrial = 0; ///< The one on which it expanded most.
    int mostExpanded = 0;
};

/// Gives every planner the same problems; rows are by group, then by planner. Only the times depend
/// on `threads`, and memory does not grow with the trials. Throws InputError and Cancelled.
std::vector<ExperimentRow> runExperiment(const Trials& trials, std::span<const SearchOptions> planners,
                                         int threads, Progress& progress);

/// Leaves half the processor idle, since searches that share a core slow each other.
int defaultExperimentThreads();

/// With the field names and plain numbers that programs read.
TextTable experimentData(std::span<const ExperimentRow> rows);
/// With labels, units and ± one standard deviation.
TextTable experimentReport(std::span<const ExperimentRow> rows, const Text& sizeLabel,
                           const Text::Translator& translate = {});

} // namespace wayfront
