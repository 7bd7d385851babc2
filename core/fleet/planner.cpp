#include "core/fleet/planner.h"

#include "core/base/numbers.h"
#include "core/base/threads.h"
#include "core/fleet/cbs/conflict_tree.h"
#include "core/fleet/checker.h"
#include "core/fleet/improver.h"
#include "core/fleet/lacam.h"

namespace wayfront {

namespace {

using fleet::Budget, fleet::ConflictTree, fleet::GapSearch, fleet::Improver, fleet::OutOfBudget, fleet::Path,
    fleet::Problem, fleet::SharedPlan, fleet::Timetable, fleet::TreeKit;

/// One call of planFleet(). Its solvers throw OutOfBudget.
class Planning {
public:
    Planning(const Map& map, const Fleet& fleet, const FleetOptions& options, const Progress& progress,
             const PlanWatcher& watch)
        : map_(&map),
          fleet_(&fleet),
          options_(options),
          watch_(&watch),
          budget_(options.secondsToSolve, progress) {}

    FleetResult run() {
        try {
            solve(Problem(*map_, *fleet_, budget_));
        } catch (const OutOfBudget& shortage) {
            result_.reason = shortage.isMemory() ? Text::tr("the search grew too large for its memory")
                                                 : Text::tr("the time ran out");
        }
        result_.seconds = budget_.spent();
        return result_;
    }

private:
    void solve(const Problem& problem) {
        if (const Text cutOff = problem.cutOff(); !cutOff.empty()) {
            refute(cutOff);
            return;
        }
        result_.lowerBound = std::ranges::fold_left(problem.distances, std::int64_t{0}, std::plus());
        switch (options_.solver) {
        case FleetSolver::Auto:
            solveAndImprove(problem);
            break;
        case FleetSolver::Cbs:
            solveOptimally(problem);
            break;
        case FleetSolver::Prioritized:
            solveInOrder(problem);
        }
    }

    void refute(Text reason = Text::tr("the robots cannot all get past each other")) {
        result_.status = FleetStatus::Unsolvable;
        result_.reason = std::move(reason);
    }

    void accept(const Problem& problem, std::span<const Path> paths, bool isOptimal) {
        result_.firstSeconds = result_.plan ? result_.firstSeconds : budget_.spent();
        const auto plan = std::make_shared<const FleetPlan>(problem.planOf(paths));
        if (const auto faults = findFaults(*map_, *fleet_, *plan); !faults.empty()) {
            throw std::logic_error("a solver made a faulty plan: " + faults[0].text(map_->grid.size()).str());
        }
        result_.status = FleetStatus::Solved;
        result_.plan = plan;
        result_.isOptimal = isOptimal || fleet::sumOfCosts(paths) == result_.lowerBound;
        result_.seconds = budget_.spent();
        if (*watch_) {
            (*watch_)(result_);
        }
    }

    void solveInOrder(const Problem& problem) {
        GapSearch search(problem, options_.seed, budget_);
        Timetable timetable(problem.map);
        std::vector<Path> paths;
        for (int robot = 0; robot < problem.robots(); ++robot) {
            if (paths.emplace_back(search.find(robot, timetable)).empty()) {
                result_.reason =
                    Text::tr(
                        "the robots before robot %1 have left it no way; another order or solver may succeed")
                        .arg(robot);
                return;
            }
            timetable.add(robot, paths.back());
        }
        accept(problem, paths, false);
    }

    void solveOptimally(const Problem& problem) {
        TreeKit kit(problem, budget_);
        ConflictTree tree(kit);
        // By itself, it would hardly ever find out that there is no plan.
        constexpr int kStepsBeforeDoubt = 200;
        for (int step = 0; tree.solution() == nullptr; ++step) {
            if (tree.bound() == fleet::kForever || (step == kStepsBeforeDoubt && isRefutedSoon(problem))) {
                refute();
                return;
            }
            tree.advance();
        }

        accept(problem, tree.solution()->paths(), true);
    }

    [[nodiscard]] bool isRefutedSoon(const Problem& problem) const {
        try {
            return !findFirstPlan(problem, options_.seed, budget_.endingAt(budget_.seconds() / 4));
        } catch (const OutOfBudget&) {
            return false;
        }
    }

    void solveAndImprove(const Problem& problem) {
        std::optional<std::vector<Path>> first = findFirstPlan(problem, options_.seed, budget_);
        if (!first) {
            refute();
            return;
        }
        accept(problem, *first, false);
        const Budget budget = budget_.endingAt(options_.secondsToImprove);
        if (options_.stopsAtFirst || result_.isOptimal || budget.isOver()) {
            return;
        }
        // Each thread has its own copy of the plan, of about 32 bytes for each step.
        const auto affordable = static_cast<std::int64_t>(Budget::kBytes / 32) / fleet::sumOfCosts(*first);
        const auto threads = static_cast<int>(std::clamp<std::int64_t>(affordable, 1, coreCount()));
        constexpr int kMostRobotsToProve = 150;
        const bool seeksProof = problem.robots() <= kMostRobotsToProve;
        SharedPlan plan(std::move(*first), result_.lowerBound, std::max(2, threads));
        onThreads(std::max(threads, seeksProof ? 2 : 1), [&](int thread) {
            if (thread == 1 && seeksProof) {
                prove(problem, plan, budget.endingAt(budget.seconds() * 0.75));
            }
            improve(problem, plan, thread, budget);
        });
        accept(problem, plan.best(), plan.isOptimal());
    }

    static void prove(const Problem& problem, SharedPlan& plan, const Budget& budget) {
        try {
            TreeKit kit(problem, budget);
            for (ConflictTree tree(kit); !plan.isOptimal();) {
                if (tree.solution() != nullptr) {
                    plan.finish(tree.solution()->paths());
                } else {
                    plan.prove(tree.bound());
                    tree.advance();
                }
            }
        } catch (const OutOfBudget&) {
            return; // The plan stands without a proof.
        }
    }

    void improve(const Problem& problem, SharedPlan& plan, int thread, const Budget& budget) {
        try {
            Improver improver(problem, plan, thread, options_.seed, budget);
            std::int64_t shownCost = plan.bestCost();
            for (double nextShowing = 0; !plan.isOptimal(); improver.improve()) {
                if (thread == 0 && *watch_ && plan.bestCost() < shownCost && budget.spent() > nextShowing) {
                    const double before = budget.spent();
                    shownCost = plan.bestCost();
                    accept(problem, plan.best(), false);
                    nextShowing = before + std::max(0.1, 10 * (budget.spent() - before));
                }
            }
        } catch (const OutOfBudget&) {
            return; // The best so far stands.
        }
    }

    const Map* map_;
    const Fleet* fleet_;
    FleetOptions options_;
    const PlanWatcher* watch_;
    Budget budget_;
    FleetResult result_;
};

} // namespace

Text FleetResult::summary() const {
    if (!plan) {
        return (status == FleetStatus::Unsolvable ? Text::tr("Unsolvable: %1")
                                                  : Text::tr("No plan found: %1"))
            .arg(reason);
    }
    const std::int64_t cost = plan->sumOfCosts();
    const Text quality =
        isOptimal ? Text::tr("proved optimal")
                  : Text::tr("%1% above the lower bound of %2")
                        .arg(formatNumber(100.0 * static_cast<double>(cost - lowerBound) /
                                              static_cast<double>(std::max<std::int64_t>(1, lowerBound)),
                                          1))
                        .arg(lowerBound);
    return Text::tr("Sum of costs %1, %2 · makespan %3 · first plan in %4")
        .arg(cost)
        .arg(quality)
        .arg(plan->makespan())
        .arg(formatDuration(firstSeconds * 1e9));
}

std::span<const FleetSolverInfo> fleetSolverTable() {
    static const std::vector<FleetSolverInfo> kTable{
        {FleetSolver::Auto, "auto", Text::tr("Quick, then better"),
         Text::tr("Finds a plan if there is one, and improves it while there is time")},
        {FleetSolver::Cbs, "cbs", Text::tr("Optimal (CBS)"),
         Text::tr("Conflict-based search: the least sum of costs, for up to about a hundred robots")},
        {FleetSolver::Prioritized, "prioritized", Text::tr("Prioritized"),
         Text::tr("Each robot avoids those before it, which can leave it no way")},
    };
    return kTable;
}

FleetResult planFleet(const Map& map, const Fleet& fleet, const FleetOptions& options,
                      const Progress& progress, const PlanWatcher& watch) {
    requireValid(map, fleet);
    return Planning(map, fleet, options, progress, watch).run();
}

FleetPlan planEachAlone(const Map& map, const Fleet& fleet, const Progress& progress) {
    requireValid(map, fleet);
    const Problem problem(map, fleet, Budget(progress));
    FleetPlan plan;
    for (int robot = 0; robot < problem.robots(); ++robot) {
        const fleet::Compass& compass = problem.compasses[robot];
        plan.paths.push_back(compass.reachesStart()
                                 ? problem.map.points(compass.pathFrom(problem.map, problem.starts[robot]))
                                 : std::vector{fleet[robot].start});
    }
    return plan;
}

} // namespace wayfront
