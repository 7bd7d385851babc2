#include "app/cli/arguments.h"

#include "app/cli/options.h"
#include "core/formats/lines.h"
#include "core/grid/edits.h"
#include "core/project/levels.h"
#include "core/search/algorithms.h"
#include "core/search/estimate.h"
#include "core/search/spec.h"
#include "ui/io/files.h"
#include "ui/io/map_formats.h"

#include <format>

namespace wayfront::cli {

void RuleArguments::declare(CLI::App& command) {
    addChoice(command, "--moves", moves_, movesTable(), "Legal steps, if not the map's own");
    addOption(command, "--radius", "R",
              "Robot radius in cells, or as 0.3m in metres on a map with a resolution",
              [this](std::string_view text) { radius_.emplace(text); });
    command.add_flag("--cross-unknown", crossUnknown_, "Plan through a ROS map's unknown cells");
}

void RuleArguments::applyTo(Rules& rules, const std::optional<WorldFrame>& frame) const {
    rules.moves = moves_.value_or(rules.moves);
    rules.radius = radius_ ? aboutOption("--radius", [&] { return radius_->inCells(frame); }) : rules.radius;
    rules.crossUnknown = rules.crossUnknown || crossUnknown_;
}

void ShapeArguments::declare(CLI::App& command) {
    addOption(command, "--clearance", "D",
              "Make cells dearer where the robot has less room than this; in cells, or as 0.5m",
              [this](std::string_view text) { clearance_.emplace(text); });
    addOption(command, "--spacing", "D", "Give poses at even steps of at most this",
              [this](std::string_view text) { spacing_.emplace(text); });
}

void ShapeArguments::applyTo(Trip& trip, const std::optional<WorldFrame>& frame) const {
    trip.clearance =
        clearance_ ? aboutOption("--clearance", [&] { return clearance_->inCells(frame); }) : trip.clearance;
    trip.spacing = spacing_ ? aboutOption("--spacing", [&] { return spacing_->inCells(frame, kMaxSide); })
                            : trip.spacing;
    if (spacing_ && trip.spacing == 0) {
        throw InputError(Text::verbatim("--spacing: it must be above 0"));
    }
}

void MapArguments::declare(CLI::App& command) {
    declareWithoutEndpoints(command);
    addOption(command, "--start", "POSITION",
              "If not the map's own: X,Y[,Z] in cells, or Xm,Ym[,Adeg] on a map with a resolution",
              [this](std::string_view text) { start_.emplace(text); });
    addOption(command, "--goal", "POSITION", "Likewise",
              [this](std::string_view text) { goal_.emplace(text); });
}

void MapArguments::declareWithoutEndpoints(CLI::App& command) {
    input_.declare(command);
    addOption(command, "--lift", "X,Y", "Put stairs there on every level; may be repeated",
              [this](std::string_view text) { lifts_.emplace_back(text); })
        ->trigger_on_parse();
    rules_.declare(command);
}

Loaded MapArguments::load(bool needsEnds) const {
    Loaded loaded = input_.load(needsEnds && (!start_ || !goal_));
    Map& map = loaded.project.map;
    rules_.applyTo(map.rules, map.frame);
    for (const Position& lift : lifts_) {
        addLift(map, lift.on({}).cell);
    }
    const auto place = [&map](const char* option, const std::optional<Position>& typed,
                              std::optional<Point>& cell, Stance& stance) {
        if (typed) {
            const Stop stop = aboutOption(option, [&] { return typed->on(map); });
            cell = stop.cell;
            stance = stop.stance;
        }
    };
    place("--start", start_, map.start, loaded.project.trip.start);
    place("--goal", goal_, map.goal, loaded.project.trip.goal);
    if (needsEnds) {
        requireEndpoints(map.grid, map.rules, map.start, map.goal);
    }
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
    addOption(command, "--heuristic", "NAME",
              "The estimate h: " + namesOf(heuristicTable().first(heuristicTable().size() - 1)) +
                  ", or a formula such as 'max(dx,dy)'",
              [&options](std::string_view text) { setHeuristic(options, text); });
    addNumber(command, "--weight", options.weight, 0.0, kMaxWeight, "Multiplies h (1)");
    addNumber(command, "--dynamic-weight", options.dynamicWeight, 0.0, kMaxWeight,
              "An extra weight that fades with depth (0)");
    addChoice(command, "--queue", options.queue, queueTable(), "The open list");
    addChoice(command, "--ties", options.ties, tiesTable(), "Which of equal cells is taken");
    addOption(command, "--order", "N,E,S,W",
              "In which neighbours are queued; N is towards row 0, and diagonals take all eight",
              [&options](std::string_view text) { options.order = parseOrder(text); });
    addNumber(command, "--diagonal-cost", options.diagonalCost, 1.0, 2.0, "Instead of the square root of 2");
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
