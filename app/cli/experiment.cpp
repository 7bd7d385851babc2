#include "core/study/experiment.h"

#include "app/cli/arguments.h"
#include "app/cli/command.h"
#include "app/cli/meter.h"
#include "app/cli/options.h"
#include "ui/io/map_formats.h"

#include <iostream>

namespace wayfront::cli {
namespace {

struct ExperimentArguments {
    std::vector<int> sides{kUsualSides.begin(), kUsualSides.end()};
    int trials = kUsualTrials;
    MazeOptions maze;
    QString scenario;
    RuleArguments rules;
    std::vector<SearchOptions> planners = Setup().panes;
    int threads = defaultExperimentThreads();
    bool csv = false;
};

Exit experiment(const ExperimentArguments& arguments) {
    Loaded loaded;
    if (!arguments.scenario.isEmpty()) {
        loaded = loadScenario(arguments.scenario);
    }
    Map& map = loaded.project.map;
    if (!loaded.scenario) {
        map.rules.moves = movesFor(arguments.maze);
    }
    arguments.rules.applyTo(map.rules, map.frame);
    const Trials trials = loaded.scenario
                              ? scenarioTrials(*loaded.scenario, map)
                              : generatedTrials(arguments.maze, map.rules, arguments.sides, arguments.trials);
    std::vector<ExperimentRow> rows;
    withMeter([&](Progress& progress) {
        rows = runExperiment(trials, arguments.planners, arguments.threads, progress);
    });
    std::cout << (arguments.csv ? toCsv(experimentData(rows))
                                : toColumns(experimentReport(rows, trials.sizeLabel)));
    return Exit::Done;
}

} // namespace

Action declareExperiment(CLI::App& command) {
    auto arguments = std::make_shared<ExperimentArguments>();
    addOption(command, "--sizes", "N,N,...", "The sides of the maps (20,40,60,80,100)",
              [&sides = arguments->sides](std::string_view text) {
                  sides.clear();
                  for (const std::string_view side : split(text, ',')) {
                      sides.push_back(parseInRange(side, 1, kMaxSide));
                  }
              });
    addNumber(command, "--levels", arguments->maze.size.levels, 1, kMaxLevels, "Of each map (1)");
    addNumber(command, "--trials", arguments->trials, 1, kMaxTrials, "Maps of each size (100)");
    declareMazeOptions(command, arguments->maze);
    addPath(command, "--scenario", arguments->scenario, "Use a MovingAI scenario's queries instead")
        ->excludes("--sizes", "--levels", "--trials", "--generator", "--seed", "--density", "--loops");
    arguments->rules.declare(command);
    declarePlanners(command, arguments->planners);
    addNumber(command, "--threads", arguments->threads, 1, 64, "Changes nothing but the times");
    command.add_flag("--csv", arguments->csv, "Print CSV");
    return [arguments] { return experiment(*arguments); };
}

} // namespace wayfront::cli
