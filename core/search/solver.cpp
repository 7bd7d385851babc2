#include "core/search/solver.h"

#include "core/search/recording.h"

#include <chrono>
#include <cmath>
#include <ranges>

namespace wayfront {

int Solution::turns() const {
    int count = 0;
    for (std::size_t i = 2; i < path.size(); ++i) {
        count += static_cast<int>(!isStraight(path[i - 2], path[i - 1], path[i]));
    }
    return count;
}

double Solution::length() const {
    double total = 0;
    for (const auto& [from, to] : path | std::views::pairwise) {
        total += std::sqrt(static_cast<double>(squaredLength(to - from)));
    }
    return total;
}

void Solver::setMap(const Grid& grid, const Rules& rules, Margin margin) {
    if (workspace_.setMap(grid, rules, margin)) {
        planner_.reset();
    }
}

Planner& Solver::plannerFor(const SearchOptions& options) {
    if (!planner_ || options != plannerOptions_) {
        planner_ = makePlanner(workspace_, options);
        plannerOptions_ = options;
    }
    return *planner_;
}

Solution Solver::run(Planner& planner, const Query& query, const Progress& progress) {
    constexpr int kSlice = 1 << 14;
    const SearchSpace& space = workspace_.space();
    requireEndpoints(space.grid(), space.rules(), query.start, query.goal);

    Solution solution;
    SearchOutcome& outcome = solution;
    const auto began = std::chrono::steady_clock::now();
    planner.begin(query.start, query.goal);
    while (outcome.status == SearchStatus::Running) {
        progress.check();
        outcome = planner.advance(kSlice);
    }
    solution.nanoseconds =
        std::chrono::duration<double, std::nano>(std::chrono::steady_clock::now() - began).count();
    solution.caveat = caveat(query.options, space.traits());
    return solution;
}

Solution Solver::solve(const Query& query, const Progress& progress, Recording* recording) {
    const auto recorder = recording != nullptr ? makePlanner(workspace_, query.options, recording) : nullptr;
    Planner& planner = recorder ? *recorder : plannerFor(query.options);
    Solution solution = run(planner, query, progress);
    solution.largestOpen = recording != nullptr ? recording->largestOpen : 0;
    if (solution.found()) {
        solution.path = planner.path();
    }
    if (query.options.heuristic == HeuristicKind::Formula) {
        const Audit& audit = *(solution.audit = std::make_shared<const Audit>(workspace_.space(), query.goal,
                                                                              query.options, progress));
        SearchOptions sound = query.options;
        sound.heuristic = HeuristicKind::Auto;
        solution.caveat = audit.overestimated > 0 && query.options.algorithm == Algorithm::AStar
                              ? Text::tr("the heuristic overestimates in %1 cells; %2")
                                    .arg(audit.overestimated)
                                    .arg(audit.worst)
                              : caveat(sound, workspace_.space().traits());
    }
    return solution;
}

Solution Solver::measure(const Query& query, const Progress& progress) {
    return run(plannerFor(query.options), query, progress);
}

double Solver::typicalNanoseconds(const Query& query, double budget, const Progress& progress) {
    constexpr std::size_t kMaxRuns = 101;
    constexpr double kSteady = 20e6;
    std::vector<double> times{measure(query, progress).nanoseconds};
    double total = times.front();
    while (times.front() < kSteady && (times.size() < 3 || (total < budget && times.size() < kMaxRuns))) {
        total += times.emplace_back(measure(query, progress).nanoseconds);
    }
    const auto middle = times.begin() + (std::ssize(times) / 2);
    std::ranges::nth_element(times, middle);
    return *middle;
}

} // namespace wayfront
