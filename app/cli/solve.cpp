#include "app/cli/arguments.h"
#include "app/cli/command.h"
#include "app/cli/options.h"
#include "app/cli/output.h"
#include "core/formats/lines.h"
#include "core/formats/path_formats.h"
#include "core/study/explanation.h"

#include <format>
#include <iostream>

namespace wayfront::cli {
namespace {

struct SolveArguments {
    MapArguments map;
    ShapeArguments shape;
    std::vector<Position> vias;
    bool smooth = false;
    SearchOptions options;
    std::optional<PathFormat> pathFormat;
    bool json = false;
};

/// The fields that a map with a resolution, or a reshaped curve, adds.
std::string curveFields(const TripPlan& plan, const Map& map) {
    const Curve& curve = plan.curve;
    std::string fields;
    if (curve.isReshaped) {
        fields += std::format(R"(,"curve":{},"smoothing_nanoseconds":{:.0f})",
                              trimmedRight(writePath(PathFormat::Json, plan.solution.path, map, curve), "\n"),
                              plan.shapingNanoseconds);
    }
    if (!map.frame) {
        return fields;
    }
    std::string poses;
    for (const auto& [position, yaw] : curve.poses(map)) {
        poses += std::format("{}[{},{},{}]", poses.empty() ? "" : ",", formatNumber(position.x, 9),
                             formatNumber(position.y, 9), formatNumber(yaw, 9));
    }
    const auto inMetres = [&map](std::optional<double> cells) {
        return cells ? formatNumber(*cells * map.frame->resolution, 8) : "null";
    };
    const std::optional<double> length =
        curve.places.empty() ? plan.solution.length() : lengthOf(curve.places);
    return fields +
           std::format(R"(,"metres":{},"min_clearance":{},"poses":[{}])",
                       inMetres(plan.solution.found() ? length : std::nullopt),
                       inMetres(curve.places.empty() ? std::nullopt
                                                     : leastClearance(map, map.start->z, curve.places)),
                       poses);
}

void printSolutionJson(const TripPlan& plan, const Map& map) {
    const Solution& solution = plan.solution;
    const auto ifFound = [&](double value) { return solution.found() ? formatNumber(value, 8) : "null"; };
    std::println(std::cout,
                 R"({{"status":"{}","cost":{},"steps":{},"expanded":{},"nanoseconds":{:.0f},)"
                 R"("guaranteed_shortest":{},"caveat":{},"path":{}{}}})",
                 solution.found() ? "found" : "no-path", ifFound(solution.cost),

                 solution.steps(), solution.expanded, solution.nanoseconds, !solution.caveat,
                 solution.caveat ? '"' + solution.caveat->str() + '"' : "null", toJson(solution.path, map),
                 curveFields(plan, map));
}

Exit solve(const SolveArguments& arguments) {
    const Project project = arguments.map.loadProblem().project;
    const Map& map = project.map;
    Trip trip = project.trip;
    arguments.shape.applyTo(trip, map.frame);
    trip.smooth |= arguments.smooth;
    if (!arguments.vias.empty()) {
        trip.vias.assign_range(arguments.vias | std::views::transform([&map](const Position& via) {
                                   return aboutOption("--via", [&] { return via.on(map); });
                               }));
    }
    Router router;
    router.setMap(map, trip.clearance);
    const TripPlan plan = router.plan(trip, arguments.options);
    const Solution& solution = plan.solution;
    if (arguments.json) {
        printSolutionJson(plan, map);
    } else if (arguments.pathFormat) {
        std::cout << writePath(*arguments.pathFormat, solution.path, map, plan.curve);
    } else {
        std::cout << summaryOf(plan, verdictOn(solution, plan.legs, router.solver()), map.frame).str()
                  << '\n';
    }
    return solution.found() ? Exit::Done : Exit::Failed;
}

} // namespace

Action declareSolve(CLI::App& command) {
    auto arguments = std::make_shared<SolveArguments>();
    arguments->map.declare(command);
    declareSearchOptions(command, arguments->options);
    addOption(command, "--via", "POSITION", "A waypoint; may be repeated, and they are visited in order",
              [&vias = arguments->vias](std::string_view text) { vias.emplace_back(text); })
        ->trigger_on_parse();
    command.add_flag("--smooth", arguments->smooth, "Remove the staircase, and round the corners");
    arguments->shape.declare(command);
    CLI::Option* json = command.add_flag("--json", arguments->json, "Print the result and the path as JSON");
    addChoice(command, "--path", arguments->pathFormat, pathFormatTable(), "Print only the path")
        ->excludes(json);
    return [arguments] { return solve(*arguments); };
}

} // namespace wayfront::cli
