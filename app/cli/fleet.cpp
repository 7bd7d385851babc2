#include "app/cli/command.h"
#include "app/cli/interruption.h"
#include "app/cli/map_input.h"
#include "app/cli/options.h"
#include "app/cli/output.h"
#include "core/fleet/checker.h"
#include "core/fleet/planner.h"
#include "core/formats/plan_formats.h"
#include "ui/io/files.h"

#include <QFileInfo>

#include <iostream>
#include <print>
#include <utility>

namespace wayfront::cli {

namespace {

struct FleetArguments {
    MapInput map;
    bool crossUnknown = false;
    QString scenario;
    std::optional<int> robots;
    FleetOptions options;
    std::optional<double> seconds;
    QString plan;
    PlanFormat format = PlanFormat::ByTick;
    QString checked;
    bool json = false;
};

Loaded loadFleetMap(const FleetArguments& arguments) {
    Loaded loaded = arguments.map.load(false);
    loaded.project.map.rules.crossUnknown |= arguments.crossUnknown;
    if (!arguments.scenario.isEmpty()) {
        aboutFile(arguments.scenario, [&] {
            loaded.scenario = readScenario(readText(arguments.scenario));
            loaded.scenario->requireFit(loaded.project.map.grid);
        });
        loaded.files << arguments.scenario;
    }
    return loaded;
}

Fleet robotsToPlan(const FleetArguments& arguments, const Loaded& loaded) {
    if (loaded.scenario) {
        return robotsOf(*loaded.scenario,
                        arguments.robots.value_or(static_cast<int>(loaded.scenario->queries.size())));
    }
    if (!arguments.robots && loaded.project.robots.empty()) {
        throw InputError(Text::verbatim(arguments.map.name().toStdString() +
                                        " has no robots; give --robots N, or --scen FILE"));
    }
    return arguments.robots ? scatterRobots(loaded.project.map, *arguments.robots, arguments.options.seed)
                            : loaded.project.robots;
}

void printFleetJson(const FleetResult& result, const Map& map) {
    constexpr std::array kStatuses{"solved", "unsolvable", "timeout"};
    const FleetPlan* plan = result.plan.get();
    std::print(std::cout,
               R"({{"status":"{}","sum_of_costs":{},"makespan":{},"lower_bound":{},"optimal":{},)"
               R"("first_nanoseconds":{},"nanoseconds":{:.0f},"reason":{},"paths":[)",
               kStatuses.at(std::to_underlying(result.status)),
               plan != nullptr ? std::to_string(plan->sumOfCosts()) : "null",
               plan != nullptr ? std::to_string(plan->makespan()) : "null", result.lowerBound,
               result.isOptimal, plan != nullptr ? formatNumber(result.firstSeconds * 1e9, 0) : "null",
               result.seconds * 1e9, plan != nullptr ? "null" : '"' + result.reason.str() + '"');
    for (int robot = 0; plan != nullptr && robot < plan->robots(); ++robot) {
        std::cout << (robot > 0 ? "," : "") << toJson(plan->paths[robot], map);
    }
    std::cout << "]}\n";
}

Exit planRobots(const FleetArguments& arguments) {
    const Loaded loaded = loadFleetMap(arguments);
    const Map& map = loaded.project.map;
    refuseToReplaceInput(arguments.plan, loaded);
    FleetOptions options = arguments.options;
    options.secondsToSolve = arguments.seconds.value_or(options.secondsToSolve);
    options.secondsToImprove = arguments.seconds.value_or(options.secondsToImprove);
    const FleetResult result = [&] {
        Progress progress;
        const Interruption interruption(progress);
        return planFleet(map, robotsToPlan(arguments, loaded), options, progress);
    }();
    // A MovingAI map's moves are not its author's wish.
    if (map.grid.hasTerrain() || map.rules.radius > 0 ||
        (map.grid.hasLevels() && isVolume(map.rules.moves))) {
        report("robots take 4 moves and stairs, a tick each, so this leaves aside " +
               ignoredByFleets(map).str());
    }
    if (arguments.json) {
        printFleetJson(result, map);
    }
    if (!result.plan) {
        report(result.summary().str());
        return Exit::Failed;
    }
    if (!arguments.json) {
        (arguments.plan == "-" ? std::cerr : std::cout) << result.summary().str() << '\n';
    }
    if (!arguments.plan.isEmpty()) {
        std::string text = writePlan(arguments.format, *result.plan, map.grid.size(),
                                     QFileInfo(arguments.map.name()).fileName().toStdString());
        arguments.plan == "-"
            ? void(std::cout << text)
            : aboutFile(arguments.plan, [&] { writeFile(arguments.plan, std::move(text)); });
    }
    return Exit::Done;
}

Exit checkPlan(const FleetArguments& arguments) {
    const Loaded loaded = loadFleetMap(arguments);
    const Map& map = loaded.project.map;
    const auto [plan, named] =
        aboutFile(arguments.checked, [&] { return readPlan(readText(arguments.checked)); });
    const Fleet& own = loaded.project.robots.empty() ? named : loaded.project.robots;
    const std::vector<PlanFault> faults = findFaults(
        map, loaded.scenario ? robotsOf(*loaded.scenario, arguments.robots.value_or(plan.robots())) : own,
        plan);
    const std::string fault = faults.empty() ? "" : faults[0].text(map.grid.size()).str();
    if (arguments.json) {
        std::println(std::cout, R"({{"valid":{},"robots":{},"sum_of_costs":{},"makespan":{},"reason":{}}})",
                     faults.empty(), plan.robots(), plan.sumOfCosts(), plan.makespan(),
                     faults.empty() ? "null" : '"' + fault + '"');
    } else if (faults.empty()) {
        std::println(std::cout, "Valid: {} robots, sum of costs {}, makespan {}", plan.robots(),
                     plan.sumOfCosts(), plan.makespan());
    } else {
        std::println(std::cout, "Not valid: {}", fault);
    }
    return faults.empty() ? Exit::Done : Exit::Failed;
}

} // namespace

Action declareFleet(CLI::App& command) {
    auto arguments = std::make_shared<FleetArguments>();
    arguments->map.declare(command);
    command.add_flag("--cross-unknown", arguments->crossUnknown, "Plan through a ROS map's unknown cells");
    addPath(command, "--scen", arguments->scenario, "A MovingAI scenario, with a robot in each row");
    addNumber(command, "--robots", arguments->robots, 1, kMaxRobots,
              "How many of the scenario's, or without one, to scatter at random");
    addNumber(command, "--seed", arguments->options.seed, std::uint64_t{0},
              std::numeric_limits<std::uint64_t>::max(), "For scattering, and for the solver's choices (1)");
    addChoice(command, "--solver", arguments->options.solver, fleetSolverTable(), "The solver");
    addNumber(command, "--seconds", arguments->seconds, 0.01, FleetOptions::kMostSeconds,
              "The time for everything; without it, 30 to find a plan and 2 to improve it");
    command.add_flag("--first", arguments->options.stopsAtFirst,
                     "Stop at the first plan, which is the same for the same seed");
    addPath(command, "--plan", arguments->plan, "Write the plan to this file, or - for standard output");
    addChoice(command, "--plan-format", arguments->format, planFormatTable(), "How to write it");
    addPath(command, "--check", arguments->checked, "Check this plan, in either format, instead")
        ->excludes("--solver", "--seconds", "--first", "--plan", "--plan-format");
    command.add_flag("--json", arguments->json,
                     "Print the result, and each robot's cell at each tick, as JSON");
    return
        [arguments] { return arguments->checked.isEmpty() ? planRobots(*arguments) : checkPlan(*arguments); };
}

} // namespace wayfront::cli
