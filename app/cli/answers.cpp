#include "app/cli/answers.h"

#include "app/cli/output.h"
#include "app/cli/standard_input.h"
#include "core/base/numbers.h"
#include "core/formats/lines.h"
#include "core/formats/path_formats.h"
#include "core/formats/query_lines.h"
#include "core/formats/text_table.h"
#include "ui/io/files.h"

#include <format>
#include <iostream>
#include <map>
#include <mutex>

namespace wayfront::cli {

namespace {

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

struct Answer {
    std::string json;
    Exit status = Exit::Done;
    std::string fault{};
};

Answer answerTo(const QueryLines& queries, const Line& line, const Router& router, Solver& solver,
                const Map& map, Trip trip, const SearchOptions& options) {
    try {
        const auto [start, goal] = queries.read(line);
        trip.start = start.stance;
        trip.goal = goal.stance;
        const TripPlan plan = router.plan(solver, start.cell, goal.cell, trip, options);
        return {std::format(R"({{"line":{},"start":[{}],"goal":[{}],{}}})"
                            "\n",
                            line.number, toString(start.cell, map.grid.size()),
                            toString(goal.cell, map.grid.size()), planFields(plan, map)),
                plan.solution.found() ? Exit::Done : Exit::Failed};
    } catch (const InputError& error) {
        return {std::format(R"({{"line":{},"status":"error","error":{}}})"
                            "\n",
                            line.number, toJsonString(error.what())),
                Exit::BadInput, line.fault(error.text()).what()};
    }
}

} // namespace

std::string planFields(const TripPlan& plan, const Map& map) {
    const Solution& solution = plan.solution;
    const auto ifFound = [&](double value) { return solution.found() ? formatNumber(value, 8) : "null"; };
    return std::format(R"("status":"{}","cost":{},"steps":{},"expanded":{},"nanoseconds":{:.0f},)"
                       R"("preparation_nanoseconds":{:.0f},"guaranteed_shortest":{},"caveat":{},"path":{}{})",
                       solution.found() ? "found" : "no-path", ifFound(solution.cost),

                       solution.steps(), solution.expanded, solution.nanoseconds,
                       solution.preparationNanoseconds, !solution.caveat,
                       solution.caveat ? toJsonString(solution.caveat->str()) : "null",
                       toJson(solution.path, map), curveFields(plan, map));
}

Exit answerQueries(const QString& path, const Map& map, const Trip& trip, const SearchOptions& options) {
    const std::string text =
        aboutFile(path, [&] { return readText(path == "-" ? StandardInput().path() : path); });
    const QueryLines queries = aboutFile(path, [&] { return QueryLines(text, map); });
    const std::vector<Line>& lines = queries.lines();
    Router router;
    router.setMap(map, trip.clearance);

    std::mutex mutex;
    std::map<std::size_t, Answer> waiting;
    std::size_t printed = 0;
    Exit worst = Exit::Done;
    const double preparation =
        router.solver().onAllCores(lines.size(), options, [&](Solver& solver, std::size_t index) {
            Answer answer = answerTo(queries, lines[index], router, solver, map, trip, options);
            const std::scoped_lock lock(mutex);
            waiting.emplace(index, std::move(answer));
            for (; waiting.contains(printed); waiting.erase(printed++)) {
                const auto& [json, status, fault] = waiting[printed];
                std::cout << json;
                worst = std::max(worst, status);
                fault.empty() ? void() : report(fault);
            }
        });
    if (options.heuristic == HeuristicKind::Landmarks) {
        report("the landmarks took " + formatDuration(preparation));
    }
    return worst;
}

} // namespace wayfront::cli
