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
    const auto ifFound = [&](double value) { return solution.found() ? formatNumber(value, 8) : "null"; };
    std::println(std::cout,
                 R"({{"status":"{}","cost":{}{},"steps":{},"expanded":{},"nanoseconds":{:.0f},)"
                 R"("guaranteed_shortest":{},"caveat":{},"path":{}}})",
                 solution.found() ? "found" : "no-path", ifFound(solution.cost),
                 map.frame ? R"(,"metres":)" + ifFound(solution.length() * map.frame->resolution) : "",
                 solution.steps(), solution.expanded, solution.nanoseconds, !solution.caveat,
                 solution.caveat ? '"' + solution.caveat->str() + '"' : "null", toJson(solution.path, map));
}

Exit solve(const SolveArguments& arguments) {
    const Map map = arguments.map.loadProblem().project.map;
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
