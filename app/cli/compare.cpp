#include "app/cli/arguments.h"
#include "app/cli/command.h"
#include "core/study/comparison.h"

#include <iostream>

namespace wayfront::cli {
namespace {

struct CompareArguments {
    MapArguments map;
    std::vector<SearchOptions> planners = usualPanes();
    bool csv = false;
    bool json = false;
};

} // namespace

Action declareCompare(CLI::App& command) {
    auto arguments = std::make_shared<CompareArguments>();
    arguments->map.declare(command);
    declarePlanners(command, arguments->planners);
    command.add_flag("--csv", arguments->csv, "Print CSV");
    command.add_flag("--json", arguments->json, "Print JSON")->excludes("--csv");
    return [arguments] {
        const Map map = arguments->map.loadProblem().project.map;
        Solver solver(map.grid, map.rules);
        const std::vector<PlannerResult> results =
            compare(solver, *map.start, *map.goal, arguments->planners);
        if (arguments->json) {
            std::cout << R"({"results":)" << toJsonRows(comparisonData(results)) << "}\n";
        } else {
            std::cout << (arguments->csv ? toCsv(comparisonData(results))
                                         : toColumns(comparisonReport(results)));
        }
        return results.front().found ? Exit::Done : Exit::Failed;
    };
}

} // namespace wayfront::cli
