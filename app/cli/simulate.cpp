#include "app/cli/arguments.h"
#include "app/cli/command.h"
#include "app/cli/options.h"
#include "app/cli/output.h"
#include "core/dynamic/simulation.h"

#include <iostream>

namespace wayfront::cli {
namespace {

struct TypedChange {
    int tick;
    Position position;
    Tile tile;
};

struct SimulateArguments {
    MapArguments map;
    std::optional<Pilot> pilot;
    std::optional<int> sensorRange;
    std::vector<TypedChange> changes;
    bool json = false;
};

void declareChange(CLI::App& command, const std::string& name, Tile tile, std::vector<TypedChange>& changes,
                   const std::string& help) {
    addOption(command, name, "T:X,Y[,Z]", help, [&changes, tile](std::string_view text) {
        const auto parts = split(text, ':');
        if (parts.size() != 2) {
            throw InputError(
                Text::verbatim("\"" + std::string(text) + "\" is not a tick and a position such as 5:3,7"));
        }
        changes.push_back({parseInRange(parts[0], 0, kLastChangeTick), Position(parts[1]), tile});
    })->trigger_on_parse(); // Lets it repeat, and keeps changes at one tick in the order given.
}

Exit simulateDrive(const SimulateArguments& arguments) {
    constexpr std::array kEndings{"arrived", "no-path", "stuck"};
    const Project project = arguments.map.loadProblem().project;
    const DriveOptions options{arguments.pilot.value_or(project.setup.drive.pilot),
                               arguments.sensorRange.value_or(project.setup.drive.sensorRange)};
    std::vector<TimedChange> changes;
    changes.reserve(arguments.changes.size());
    for (const auto& [tick, position, tile] : arguments.changes) {
        changes.push_back({tick, position.on(project.map).cell, tile});
    }
    const Simulation run = simulate({project.map, project.movers}, options, changes);
    const char* ending = kEndings.at(static_cast<std::size_t>(run.ending));
    const DriveTotals& totals = run.totals;
    if (arguments.json) {
        std::println(std::cout, R"({{"status":"{}","cost":{},"expanded":{},"replans":{},"path":{}}})", ending,
                     formatNumber(totals.cost, 8), totals.expanded, totals.replans,
                     toJson(run.path, project.map));
    } else {
        std::println(std::cout, "{} at tick {}: cost {}, {} replans, {} expanded", ending,
                     run.path.size() - 1, formatNumber(totals.cost), totals.replans, totals.expanded);
    }
    return run.ending == Ending::Arrived ? Exit::Done : Exit::Failed;
}

} // namespace

Action declareSimulate(CLI::App& command) {
    auto arguments = std::make_shared<SimulateArguments>();
    arguments->map.declare(command);
    addChoice(command, "--planner", arguments->pilot, pilotTable(),
              "What steers the robot, if not the map's own");
    addNumber(command, "--sensor", arguments->sensorRange, 0, kMaxSensorRange,
              "How far it sees, if not the map's own; 0 for everything");
    declareChange(command, "--block", kWall, arguments->changes,
                  "Put a wall at X,Y at tick T; may be repeated");
    declareChange(command, "--clear", kFloor, arguments->changes, "Clear X,Y at tick T; may be repeated");
    command.add_flag("--json", arguments->json, "Print the result and the robot's cell at each tick as JSON");
    return [arguments] { return simulateDrive(*arguments); };
}

} // namespace wayfront::cli
