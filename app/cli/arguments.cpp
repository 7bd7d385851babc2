#include "app/cli/arguments.h"

#include "app/cli/options.h"
#include "core/formats/lines.h"
#include "core/grid/edits.h"
#include "core/project/levels.h"
#include "core/search/algorithms.h"
#include "core/search/spec.h"
#include "ui/io/files.h"
#include "ui/io/map_formats.h"

#include <format>

namespace wayfront::cli {

void RuleArguments::declare(CLI::App& command) {
    addChoice(command, "--moves", moves_, movesTable(), "Legal steps, if not the map's own");
    addOption(command, "--radius", "R",
              "Robot radius in cells, or as 0.3m in metres on a map with a resolution",
              [this](std::string_view text) {
                  const std::string_view number = trimmedRight(text, "celms");
                  radiusUnit_ = text.substr(number.size());
                  const bool isUnit = radiusUnit_ == "m" || radiusUnit_ == "cell" || radiusUnit_ == "cells";
                  radius_ = parseInRange(isUnit ? trimmed(number) : text, 0.0, kMaxRadius);
              });
    command.add_flag("--cross-unknown", crossUnknown_, "Plan through a ROS map's unknown cells");
}

void RuleArguments::applyTo(Map& map) const {
    const bool inMetres = radiusUnit_ == "m";
    if (inMetres && !map.frame) {
        throw InputError(Text::verbatim("--radius: this map has no resolution, so give it in cells"));
    }
    if (map.frame && radiusUnit_.empty() && radius_ > 0 && radius_ < 1) {
        throw InputError(Text::verbatim(std::format("--radius: {0} is ambiguous on a map with a resolution; "
                                                    "write {0}m for metres ({1} cells), or {0}cells",
                                                    formatExactly(*radius_),
                                                    formatNumber(*radius_ / map.frame->resolution, 6))));
    }
    Rules& rules = map.rules;
    rules.moves = moves_.value_or(rules.moves);
    rules.radius = radius_.value_or(rules.radius) / (inMetres ? map.frame->resolution : 1);
    rules.crossUnknown = rules.crossUnknown || crossUnknown_;
    if (rules.radius > kMaxRadius) {
        throw InputError(
            Text::verbatim("--radius: that is more than " + formatNumber(kMaxRadius) + " cells"));
    }
}

void MapArguments::declare(CLI::App& command) {
    input_.declare(command);
    addOption(command, "--start", "X,Y[,Z]", "If not the map's own",
              [this](std::string_view text) { start_.emplace(text); });
    addOption(command, "--goal", "X,Y[,Z]", "If not the map's own",
              [this](std::string_view text) { goal_.emplace(text); });
    addOption(command, "--lift", "X,Y", "Put stairs there on every level; may be repeated",
              [this](std::string_view text) { lifts_.emplace_back(text); })
        ->trigger_on_parse();
    rules_.declare(command);
}

Loaded MapArguments::load() const {
    Loaded loaded = input_.load(!start_ || !goal_);
    Map& map = loaded.project.map;
    rules_.applyTo(map);
    for (const Position& lift : lifts_) {
        addLift(map, lift.on(Grid()));
    }
    map.start = start_ ? start_->on(map.grid) : map.start;
    map.goal = goal_ ? goal_->on(map.grid) : map.goal;
    requireEndpoints(map.grid, map.rules, map.start, map.goal);
    return loaded;
}

Loaded MapArguments::loadProblem() const {
    Loaded loaded = load();
    useGapsAsEndpoints(loaded.project.map);
    if (!loaded.project.map.start || !loaded.project.map.goal) {
        throw InputError(Text::verbatim(
            std::format("{0} does not name both a start and a goal; give --start {1} and --goal {1}",
                        input_.name().toStdString(), loaded.project.map.grid.hasLevels() ? "X,Y,Z" : "X,Y")));
    }
    return loaded;
}

void declareSearchOptions(CLI::App& command, SearchOptions& options) {
    addChoice(command, "--algorithm", options.algorithm, algorithmTable(), "The planner");
    addChoice(command, "--heuristic", options.heuristic, heuristicTable(), "The estimate h");
    addNumber(command, "--weight", options.weight, 0.0, kMaxWeight, "Multiplies h (1)");
    addNumber(command, "--dynamic-weight", options.dynamicWeight, 0.0, kMaxWeight,
              "An extra weight that fades with depth (0)");
    addChoice(command, "--queue", options.queue, queueTable(), "The open list");
}

CLI::Option* declarePlanners(CLI::App& command, std::vector<SearchOptions>& planners) {
    return addOption(command, "--algorithms", "A,B,...",
                     "Planners, each perhaps with options: astar,astar:hybrid:weight=1.5:fibonacci",
                     [&planners](std::string_view text) {
                         planners.clear();
                         for (const std::string_view spec : split(text, ',')) {
                             planners.push_back(parseSpec(spec));
                         }
                     });
}

void declareMazeOptions(CLI::App& command, MazeOptions& options) {
    addChoice(command, "--generator", options.generator, generatorTable(), "The kind of map");
    addNumber(command, "--seed", options.seed, std::uint64_t{0}, std::numeric_limits<std::uint64_t>::max(),
              "The same seed gives the same map (1)");
    addNumber(command, "--density", options.density, 0, 100,
              "Percent of cells that are walls, for random (25)");
    addNumber(command, "--loops", options.loops, 0, 100, "Percent of a maze's dead ends to open (0)");
}

} // namespace wayfront::cli
