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
    SearchOptions options;
    std::optional<PathFormat> pathFormat;
    bool json = false;
};

void printSolutionJson(const Solution& solution, const Map& map) {
    const auto costTimes = [&](double factor) {
        return solution.found() ? formatNumber(solution.cost * factor, 8) : "null";
    };
    std::cout << R"({"status":")" << (solution.found() ? "found" : "no-path") << R"(","cost":)"
              << costTimes(1) << (map.frame ? R"(,"metres":)" + costTimes(map.frame->resolution) : "")
              << R"(,"steps":)" << solution.steps() << R"(,"expanded":)" << solution.expanded
              << R"(,"nanoseconds":)" << formatNumber(solution.nanoseconds, 0) << R"(,"guaranteed_shortest":)"
              << (solution.caveat ? "false" : "true") << R"(,"caveat":)"
              << (solution.caveat ? '"' + solution.caveat->str() + '"' : "null") << R"(,"path":)"
              << toJson(solution.path) << "}\n";
}

Exit solve(const SolveArguments& arguments) {
    const Map map = arguments.map.loadProblem().map;
    const Query query{*map.start, *map.goal, arguments.options};
    Solver solver(map.grid, map.rules);
    const Solution solution = solver.solve(query);
    if (arguments.json) {
        printSolutionJson(solution, map);
    } else if (arguments.pathFormat) {
        std::cout << writePath(*arguments.pathFormat, solution.path, map);
    } else {
        std::cout << summaryOf(solution, verdictOn(solution, query, solver), map.frame).str() << '\n';
    }
    return solution.found() ? Exit::Done : Exit::Failed;
}

} // namespace

Action declareSolve(CLI::App& command) {
    auto arguments = std::make_shared<SolveArguments>();
    arguments->map.declare(command);
    declareSearchOptions(command, arguments->options);
    CLI::Option* json = command.add_flag("--json", arguments->json, "Print the result and the path as JSON");
    addChoice(command, "--path", arguments->pathFormat, pathFormatTable(), "Print only the path")
        ->excludes(json);
    return [arguments] { return solve(*arguments); };
}

} // namespace wayfront::cli
