#include "app/cli/arguments.h"
#include "app/cli/command.h"
#include "app/cli/meter.h"
#include "app/cli/options.h"
#include "app/cli/output.h"
#include "core/study/experiment.h"
#include "core/study/scenario_run.h"
#include "ui/io/map_formats.h"

#include <iostream>

namespace wayfront::cli {
namespace {

struct BenchArguments {
    QString scenario;
    QString map;
    RuleArguments rules;
    SearchOptions options;
    bool csv = false;
    bool json = false;
};

Exit bench(const BenchArguments& arguments) {
    constexpr std::array kAgreements{"matches", "differs", "unchecked", "wrong", "blocked-endpoint"};
    Loaded loaded = loadScenario(arguments.scenario, arguments.map);
    arguments.rules.applyTo(loaded.project.map.rules, loaded.project.map.frame);
    Solver solver(loaded.project.map.grid, loaded.project.map.rules);
    const std::vector<ScenarioQuery>& queries = loaded.scenario->queries;

    std::vector<QueryResult> results;
    withMeter(
        [&](Progress& progress) { results = runQueries(solver, queries, arguments.options, progress); });
    TextTable table{{"index", "cost", "expected", "expanded", "nanoseconds", "check"}};
    std::map<Agreement, int> counts;
    Spread expanded;
    Spread nanoseconds;
    double preparation = 0;
    for (std::size_t index = 0; index < queries.size(); ++index) {
        const auto& [solution, agreement, problem] = results[index];
        ++counts[agreement];
        preparation += solution.preparationNanoseconds;
        if (agreement >= Agreement::Wrong) {
            report("line " + std::to_string(queries[index].line) + ": " + problem.str());
        }
        if (agreement != Agreement::BlockedEndpoint) {
            expanded.add(solution.expanded);
            nanoseconds.add(solution.nanoseconds);
        }
        table.push_back({std::to_string(index), solution.found() ? formatNumber(solution.cost, 8) : "",
                         queries[index].hasLength ? formatExactly(queries[index].length) : "",
                         std::to_string(solution.expanded), formatNumber(solution.nanoseconds, 0),
                         kAgreements.at(static_cast<std::size_t>(agreement))});
    }
    using enum Agreement;
    if (arguments.csv) {
        std::cout << toCsv(table);
    } else if (arguments.json) {
        std::println(
            std::cout,
            R"({{"queries":{},"matches":{},"differs":{},"unchecked":{},"wrong":{},"blocked_endpoint":{},)"
            R"("mean_expanded":{},"mean_nanoseconds":{:.0f},"preparation_nanoseconds":{:.0f},"results":{}}})",
            queries.size(), counts[Matches], counts[Differs], counts[Unchecked], counts[Wrong],
            counts[BlockedEndpoint], formatNumber(expanded.mean()), nanoseconds.mean(), preparation,
            toJsonRows(table));
    } else {
        std::println(std::cout,
                     "{} queries: {} match the published length, {} differ as these options allow, {} are "
                     "wrong, {} have a blocked endpoint{}",
                     queries.size(), counts[Matches], counts[Differs], counts[Wrong], counts[BlockedEndpoint],
                     counts[Unchecked] > 0 ? std::format(", {} have no published length", counts[Unchecked])
                                           : "");
        std::println(std::cout, "Mean per query: {:.0f} expanded, {}. Preparation, once: {}", expanded.mean(),
                     formatDuration(nanoseconds.mean()), formatDuration(preparation));
    }
    return counts[Wrong] + counts[BlockedEndpoint] == 0 ? Exit::Done : Exit::Failed;
}

} // namespace

Action declareBench(CLI::App& command) {
    auto arguments = std::make_shared<BenchArguments>();
    addPath(command, "SCEN", arguments->scenario, "A MovingAI scenario: .scen or .3dscen")->required();
    addPath(command, "--map", arguments->map, "Its map, if that is not beside it");
    arguments->rules.declare(command);
    declareSearchOptions(command, arguments->options);
    command.add_flag("--csv", arguments->csv, "Print a row for each query");
    command.add_flag("--json", arguments->json, "Print the totals and those rows as JSON")->excludes("--csv");
    return [arguments] { return bench(*arguments); };
}

} // namespace wayfront::cli
