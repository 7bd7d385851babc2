#include "app/cli/answers.h"
#include "app/cli/arguments.h"
#include "app/cli/command.h"
#include "app/cli/options.h"
#include "app/cli/output.h"
#include "core/formats/path_formats.h"
#include "core/study/explanation.h"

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
    QString queries;
};

Exit solve(const SolveArguments& arguments) {
    const bool hasQueries = !arguments.queries.isEmpty();
    const Project project = (hasQueries ? arguments.map.load(false) : arguments.map.loadProblem()).project;
    const Map& map = project.map;
    Trip trip = project.trip;
    arguments.shape.applyTo(trip, map.frame);
    trip.smooth |= arguments.smooth;
    if (!arguments.vias.empty()) {
        trip.vias.assign_range(arguments.vias | std::views::transform([&map](const Position& via) {
                                   return aboutOption("--via", [&] { return via.on(map); });
                               }));
    }
    if (hasQueries) {
        trip.vias.clear();
        return answerQueries(arguments.queries, map, trip, arguments.options);
    }
    Router router;
    router.setMap(map, trip.clearance);
    const TripPlan plan = router.plan(trip, arguments.options);
    const Solution& solution = plan.solution;
    if (arguments.json) {
        std::cout << '{' << planFields(plan, map) << "}\n";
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
    addPath(command, "--queries", arguments->queries,
            "Answer each line's start and goal, such as 1,1 7,3, with a line of JSON; - for standard input")
        ->excludes("--start", "--goal", "--via", "--path");
    return [arguments] { return solve(*arguments); };
}

} // namespace wayfront::cli
