#include "core/search/solver.h"

#include "core/base/stopwatch.h"
#include "core/base/threads.h"
#include "core/search/landmarks.h"
#include "core/search/recording.h"

#include <cmath>
#include <deque>
#include <ranges>

namespace wayfront {

namespace {

const SearchOutcome& finish(Planner& planner, const Progress& progress) {
    constexpr int kSlice = 1 << 14;
    while (true) {
        progress.check();
        if (const SearchOutcome& outcome = planner.advance(kSlice); outcome.status != SearchStatus::Running) {
            return outcome;
        }
    }
}

} // namespace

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

Planner& Solver::plannerFor(const SearchOptions& options, const Progress& progress) {
    if (!planner_ || options != plannerOptions_) {
        planner_ = makePlanner(workspace_, options, nullptr, progress);
        plannerOptions_ = options;
    }
    return *planner_;
}

Planner& Solver::begin(const Query& query) {
    requireEndpoints(workspace_.space().grid(), workspace_.space().rules(), query.start, query.goal);
    Planner& planner = plannerFor(query.options, {});
    planner.begin(query.start, query.goal);
    return planner;
}

Solution Solver::run(const Query& query, const Progress& progress, Recording* recording, bool wantsPath) {
    const SearchSpace& space = workspace_.space();
    requireEndpoints(space.grid(), space.rules(), query.start, query.goal);
    Solution solution;
    Stopwatch watch;
    const auto recorder =
        recording != nullptr ? makePlanner(workspace_, query.options, recording, progress) : nullptr;
    Planner& planner = recorder ? *recorder : plannerFor(query.options, progress);
    solution.preparationNanoseconds = watch.lap();
    planner.begin(query.start, query.goal);
    static_cast<SearchOutcome&>(solution) = finish(planner, progress);
    solution.nanoseconds = watch.lap();
    solution.caveat = caveat(query.options, space.traits());
    if (wantsPath && solution.found()) {
        solution.path = planner.path();
    }
    return solution;
}

Point Solver::nearestReachable(Point start, Point goal, const Progress& progress) {
    const SearchSpace& space = workspace_.space();
    requireEndpoints(space.grid(), space.rules(), start, std::nullopt);
    const Point onMap = Rect::of(space.layout().size()).nearestTo(goal);
    Planner& planner = plannerFor({}, progress);
    planner.begin(start, onMap);
    return finish(planner, progress).found() ? onMap : workspace_.nearestReached(goal);
}

double Solver::onAllCores(std::size_t count, const SearchOptions& options,
                          const std::function<void(Solver&, std::size_t)>& work) {
    Stopwatch watch;
    plannerFor(options, {});
    const double preparation = watch.lap();
    std::deque<Solver> others(std::clamp<std::size_t>(count, 1, coreCount()) - 1);
    for (Solver& other : others) {
        other.workspace_.follow(workspace_);
    }
    std::atomic<std::size_t> next = 0;
    onThreads(static_cast<int>(others.size()) + 1, [&](int thread) {
        for (std::size_t index = next++; index < count; index = next++) {
            work(thread == 0 ? *this : others[thread - 1], index);
        }
    });
    return preparation;
}

Solution Solver::solve(const Query& query, const Progress& progress, Recording* recording) {
    Solution solution = run(query, progress, recording, true);
    solution.largestOpen = recording != nullptr ? recording->largestOpen : 0;
    if (query.options.heuristic == HeuristicKind::Landmarks) {
        solution.landmarks = workspace_.table<Landmarks>();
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
    return run(query, progress, nullptr, false);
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
