#include "app/cli/arguments.h"
#include "app/cli/command.h"
#include "core/lesson/trace_table.h"

#include <iostream>

namespace wayfront::cli {

namespace {

struct TraceArguments {
    MapArguments map;
    SearchOptions options;
    std::optional<TraceFormat> format;
    bool withLists = false;
};

Exit printTrace(const TraceArguments& arguments) {
    const Map map = arguments.map.loadProblem().project.map;
    Solver solver(map.grid, map.rules);
    const Run run(solver, {*map.start, *map.goal, arguments.options});
    std::cout << (arguments.format ? writeTrace(*arguments.format, run, arguments.withLists)
                                   : toColumns(expansionTable(run, arguments.withLists, 2)));
    return run.solution().found() ? Exit::Done : Exit::Failed;
}

} // namespace

Action declareTrace(CLI::App& command) {
    auto arguments = std::make_shared<TraceArguments>();
    arguments->map.declare(command);
    declareSearchOptions(command, arguments->options);
    const auto addFormat = [&](const char* name, TraceFormat format, const char* help) {
        return command.add_flag_callback(
            name, [&chosen = arguments->format, format] { chosen = format; }, help);
    };
    addFormat("--csv", TraceFormat::Csv, "Print CSV");
    addFormat("--markdown", TraceFormat::Markdown, "Print a Markdown table")->excludes("--csv");
    addFormat("--posthoc", TraceFormat::Posthoc,
              "Print a search trace for the Posthoc visualizer, to save as NAME.trace.json")
        ->excludes("--csv", "--markdown");
    command.add_flag("--lists", arguments->withLists, "Add the open and closed lists after each step")
        ->excludes("--posthoc");
    return [arguments] { return printTrace(*arguments); };
}

} // namespace wayfront::cli
