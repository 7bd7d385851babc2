#include "core/lesson/trace_table.h"

#include "core/base/numbers.h"

#include <nlohmann/json.hpp>

namespace wayfront {

namespace {

void requireDetails(const Run& run) {
    if (run.history().lastStep() < run.solution().expanded) {
        throw InputError(wayfront::Text::tr("the search has %1 steps, and details are kept for %2 only")
                             .arg(run.solution().expanded)
                             .arg(run.history().lastStep()));
    }
}

std::string inBrackets(const Run& run, Cell cell) {
    return "(" + run.nameOf(run.layout().point(cell)) + ")";
}

std::string posthocTrace(const Run& run) {
    using Json = nlohmann::ordered_json;
    requireDetails(run);
    std::string events;
    const auto add = [&](const char* type, const Opening& route) {
        const Point cell = run.layout().point(route.cell);
        const Scores scores = run.scoresOf(route);
        Json event{{"type", type},
                   {"id", route.cell},
                   {"pId", route.parent == route.cell ? Json() : Json(route.parent)},
                   {"x", cell.x},
                   {"y", cell.y},
                   {"g", scores.g},
                   {"h", scores.h},
                   {"f", scores.key}};
        if (run.traits().hasLevels) {
            event["z"] = cell.z;
        }
        events.append(",\n").append(event.dump());
    };
    for (int step = 0; step <= run.history().lastStep(); ++step) {
        if (step > 0) {
            add("expanding", run.history().takenIn(step));
        }
        for (const Opening& route : run.history().openedIn(step)) {
            add("generating", route);
        }
        if (step > 0) {
            add("closing", run.history().takenIn(step));
        }
    }
    const auto end = [&run](const char* type, Point cell) {
        return Json{{"type", type}, {"id", run.layout().cell(cell)}, {"x", cell.x}, {"y", cell.y}}.dump();
    };
    const Json square{{"$", "rect"}, {"x", "${{ $.x }}"}, {"y", "${{ $.y }}"},
                      {"width", 1},  {"height", 1},       {"fill", "${{ color[$.type] }}"}};
    const Json pivot{{"x", "${{ $.x + 0.5 }}"}, {"y", "${{ $.y + 0.5 }}"}, {"scale", 1}};
    return R"({"version":"1.4.0","views":{"main":[)" + square.dump() + R"(]},"pivot":)" + pivot.dump() +
           ",\"events\":[\n" + end("source", run.query().start) + ",\n" +
           end("destination", run.query().goal) + events + "\n]}\n";
}

} // namespace

TextTable expansionTable(const Run& run, bool withLists, int decimals) {
    constexpr int kMostStepsWithLists = 3000;
    requireDetails(run);
    if (withLists && run.solution().expanded > kMostStepsWithLists) {
        throw InputError(
            wayfront::Text::tr("the lists can be given for up to %1 steps, and this search has %2")
                .arg(kMostStepsWithLists)
                .arg(run.solution().expanded));
    }
    TextTable table{{"step", "x", "y", "z", "g", "h", "f", "open", "closed"}};
    std::vector<Cell> closed;
    for (int step = 1; step <= run.history().lastStep(); ++step) {
        const Opening& route = run.history().takenIn(step);
        const Point cell = run.layout().point(route.cell);
        const Scores scores = run.scoresOf(route);
        auto& row = table.emplace_back(std::vector{
            std::to_string(step), std::to_string(cell.x), std::to_string(cell.y), std::to_string(cell.z),
            formatNumber(scores.g, decimals), formatNumber(scores.h, decimals),
            formatNumber(scores.key, decimals), std::string(), std::string()});
        if (!withLists) {
            continue;
        }
        closed.push_back(route.cell);
        for (const Opening& reopened : run.history().openedIn(step)) {
            std::erase(closed, reopened.cell);
        }
        for (const Opening* open : run.openList(step, std::numeric_limits<std::size_t>::max())) {
            row[7]
                .append(row[7].empty() ? "" : " ")
                .append(inBrackets(run, open->cell))
                .append(":")
                .append(formatNumber(run.scoresOf(*open).key));
        }
        for (const Cell each : closed) {
            row[8].append(row[8].empty() ? "" : " ").append(inBrackets(run, each));
        }
    }
    for (std::vector<std::string>& row : table) {
        row.resize(withLists ? 9 : 7);
        if (!run.traits().hasLevels) {
            row.erase(row.begin() + 3);
        }
    }
    return table;
}

std::string writeTrace(TraceFormat format, const Run& run, bool withLists) {
    if (format == TraceFormat::Posthoc) {
        return posthocTrace(run);
    }
    return format == TraceFormat::Csv ? toCsv(expansionTable(run, withLists))
                                      : toMarkdown(expansionTable(run, withLists, 2));
}

} // namespace wayfront
