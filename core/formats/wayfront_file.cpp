#include "core/formats/wayfront_file.h"

#include "core/formats/lines.h"
#include "core/formats/wayfront_rows.h"
#include "core/formats/wayfront_trip.h"
#include "core/search/algorithms.h"

#include <limits>

namespace wayfront {
namespace {

using OrderedJson = nlohmann::ordered_json;

constexpr int kFormatVersion = 2;
constexpr std::array kModeByFlags{kSolveMode, kCompareMode, kDriveMode,
                                  kRaceMode,  kFleetMode,   kFleetCompareMode};

Rules rulesFrom(const JsonField& field) {
    field.allowOnly({"moves", "radius", "crossUnknown"});
    Rules rules;
    if (const auto moves = field.find("moves")) {
        rules.moves = moves->choice(movesTable());
    }
    if (const auto radius = field.find("radius")) {
        rules.radius = radius->number(0, kMaxRadius);
    }
    if (const auto cross = field.find("crossUnknown")) {
        rules.crossUnknown = cross->flag();
    }
    return rules;
}

WorldFrame frameFrom(const JsonField& field) {
    constexpr double kAny = std::numeric_limits<double>::max();
    field.allowOnly({"resolution", "origin"});
    const std::vector<JsonField> origin = field.at("origin").items(3, 3);
    const double resolution = field.at("resolution").number(-kAny, kAny);
    if (resolution <= 0) {
        throw field.fault(Text::tr("\"%1\" must be above 0").arg("resolution"));
    }
    return {resolution,
            {origin[0].number(-kAny, kAny), origin[1].number(-kAny, kAny)},
            origin[2].number(-kAny, kAny)};
}

SearchOptions paneFrom(const JsonField& field) {
    field.allowOnly({"algorithm", "heuristic", "weight", "dynamicWeight", "queue", "formula", "ties", "order",
                     "diagonalCost"});
    SearchOptions options{field.at("algorithm").choice(algorithmTable())};
    if (const auto heuristic = field.find("heuristic")) {
        options.heuristic = heuristic->choice(heuristicTable());
    }
    if (const auto weight = field.find("weight")) {
        options.weight = weight->number(0, kMaxWeight);
    }
    if (const auto weight = field.find("dynamicWeight")) {
        options.dynamicWeight = weight->number(0, kMaxWeight);
    }
    if (const auto queue = field.find("queue")) {
        options.queue = queue->choice(queueTable());
    }
    if (const auto ties = field.find("ties")) {
        options.ties = ties->choice(tiesTable());
    }
    if (const auto order = field.find("order")) {
        options.order = parseOrder(order->text());
    }
    if (const auto cost = field.find("diagonalCost")) {
        options.diagonalCost = cost->number(1, 2);
    }
    if (const auto formula = field.find("formula")) {
        options.heuristic = HeuristicKind::Formula;
        options.formula = formula->text();
    }
    return options;
}

Setup setupFrom(const JsonField& field) {
    field.allowOnly({"panes", "comparing", "driving", "pilot", "sensorRange", "fleet", "fleetShow",
                     "fleetSolver", "fleetSeconds"});
    Setup setup;
    if (const auto panes = field.find("panes")) {
        setup.panes.clear();
        for (const JsonField& pane : panes->items(2, kMaxPanes)) {
            setup.panes.push_back(paneFrom(pane));
        }
    }
    const auto isSet = [&field](const char* key) {
        return field.find(key).transform(&JsonField::flag).value_or(false);
    };
    const int moving = isSet("fleet") ? 4 : (2 * static_cast<int>(isSet("driving")));
    setup.mode = kModeByFlags.at(moving + (isSet("comparing") ? 1 : 0));
    if (const auto pilot = field.find("pilot")) {
        setup.drive.pilot = pilot->choice(pilotTable());
    }
    if (const auto range = field.find("sensorRange")) {
        setup.drive.sensorRange = static_cast<int>(range->integer(0, kMaxSensorRange));
    }
    if (const auto show = field.find("fleetShow")) {
        setup.fleet.show = show->choice(fleetShowTable());
    }
    if (const auto solver = field.find("fleetSolver")) {
        setup.fleet.solver = solver->choice(fleetSolverTable());
    }
    if (const auto seconds = field.find("fleetSeconds")) {
        setup.fleet.seconds = static_cast<int>(seconds->integer(1, FleetSetup::kMostSeconds));
    }
    return setup;
}

Mover moverFrom(const JsonField& field, Size size) {
    field.allowOnly({"from", "to", "seed"});
    Mover mover{field.at("from").point(size)};
    if (const auto to = field.find("to")) {
        mover.patrolTo = to->point(size);
        if (mover.patrolTo->z != mover.from.z) {
            throw to->fault(Text::tr("a patrol keeps to one level"));
        }
    }
    if (const auto seed = field.find("seed")) {
        mover.seed = static_cast<std::uint32_t>(seed->integer(0, std::numeric_limits<std::uint32_t>::max()));
    }
    return mover;
}

OrderedJson toJson(const Setup& setup) {
    OrderedJson panes = OrderedJson::array();
    for (const SearchOptions& pane : setup.panes) {
        OrderedJson& entry = panes.emplace_back(OrderedJson{{"algorithm", infoOf(pane.algorithm).name}});
        if (pane.heuristic != HeuristicKind::Auto) {
            entry["heuristic"] = rowOf(heuristicTable(), pane.heuristic).name;
        }
        if (pane.weight != 1) {
            entry["weight"] = pane.weight;
        }
        if (pane.dynamicWeight != 0) {
            entry["dynamicWeight"] = pane.dynamicWeight;
        }
        if (pane.queue != QueueKind::Auto) {
            entry["queue"] = rowOf(queueTable(), pane.queue).name;
        }
        if (!pane.formula.empty()) {
            entry["formula"] = pane.formula;
        }
        if (pane.ties != Ties::Auto) {
            entry["ties"] = rowOf(tiesTable(), pane.ties).name;
        }
        if (!pane.order.empty()) {
            entry["order"] = spellOrder(pane.order);
        }
        if (pane.diagonalCost != 0) {
            entry["diagonalCost"] = pane.diagonalCost;
        }
    }
    // A mode that files cannot name counts as the first.
    const auto flags =
        (std::ranges::find(kModeByFlags, setup.mode) - kModeByFlags.begin()) % kModeByFlags.size();
    OrderedJson json{{"panes", panes},
                     {"comparing", (flags & 1) != 0},
                     {"driving", (flags & 2) != 0},
                     {"pilot", rowOf(pilotTable(), setup.drive.pilot).name},
                     {"sensorRange", setup.drive.sensorRange}};
    if ((flags & 4) != 0 || setup.fleet != FleetSetup()) {
        json.update({{"fleet", (flags & 4) != 0},
                     {"fleetShow", rowOf(fleetShowTable(), setup.fleet.show).name},
                     {"fleetSolver", rowOf(fleetSolverTable(), setup.fleet.solver).name},
                     {"fleetSeconds", setup.fleet.seconds}});
    }
    return json;
}

/// Everything but the rows.
OrderedJson headerOf(const Project& project) {
    const Map& map = project.map;
    const auto position = [&map](Point point) { return pointAsJson(point, map.grid.size()); };
    OrderedJson root{{"format", "wayfront"}, {"version", kFormatVersion}};
    if (!project.note.empty()) {
        root["note"] = project.note;
    }
    if (map.start) {
        root["start"] = position(*map.start);
    }
    if (map.goal) {
        root["goal"] = position(*map.goal);
    }
    root["rules"] = {{"moves", rowOf(movesTable(), map.rules.moves).name},
                     {"radius", map.rules.radius},
                     {"crossUnknown", map.rules.crossUnknown}};
    if (map.frame) {
        root["frame"] = {{"resolution", map.frame->resolution},
                         {"origin", {map.frame->origin.x, map.frame->origin.y, map.frame->yaw}}};
    }
    if (project.setup != Setup{}) {
        root["setup"] = toJson(project.setup);
    }
    for (const Mover& mover : project.movers) {
        root["movers"].push_back({{"from", position(mover.from)}});
        if (mover.patrolTo) {
            root["movers"].back()["to"] = position(*mover.patrolTo);
        }
        if (mover.seed != 0) {
            root["movers"].back()["seed"] = mover.seed;
        }
    }
    for (const Robot& robot : project.robots) {
        root["robots"].push_back({{"start", position(robot.start)}, {"goal", position(robot.goal)}});
    }
    if (project.trip != Trip()) {
        root["trip"] = tripAsJson(project.trip, map.grid.size());
    }
    return root;
}

} // namespace

Project readProject(std::string_view json) {
    const nlohmann::json document = JsonField::parse(json);
    if (!document.contains("format") || document["format"] != "wayfront") {
        throw InputError(Text::tr("this JSON is not a Wayfront map"));
    }
    const JsonField root(document);
    if (const auto version = root.at("version").integer(1, std::numeric_limits<int>::max());
        version > kFormatVersion) {
        throw InputError(
            Text::tr("it has format version %1, from a newer Wayfront; this one reads up to version %2")
                .arg(version)
                .arg(kFormatVersion));
    }
    root.allowOnly({"format", "version", "note", "start", "goal", "rules", "frame", "setup", "movers",
                    "robots", "trip", "rows", "levels"});
    Project project{{readTiles(root)}};
    Map& map = project.map;
    if (const auto start = root.find("start")) {
        map.start = start->point(map.grid.size());
    }
    if (const auto goal = root.find("goal")) {
        map.goal = goal->point(map.grid.size());
    }
    if (const auto rules = root.find("rules")) {
        map.rules = rulesFrom(*rules);
    }
    if (const auto frame = root.find("frame")) {
        map.frame = frameFrom(*frame);
    }
    if (const auto setup = root.find("setup")) {
        project.setup = setupFrom(*setup);
    }
    if (const auto note = root.find("note")) {
        project.note = note->text();
    }
    if (const auto movers = root.find("movers")) {
        for (const JsonField& mover : movers->items(0, kMaxMovers)) {
            project.movers.push_back(moverFrom(mover, map.grid.size()));
        }
    }
    if (const auto robots = root.find("robots")) {
        for (const JsonField& robot : robots->items(0, kMaxRobots)) {
            robot.allowOnly({"start", "goal"});
            project.robots.push_back(
                {robot.at("start").point(map.grid.size()), robot.at("goal").point(map.grid.size())});
        }
    }
    if (const auto trip = root.find("trip")) {
        project.trip = readTrip(*trip, map.grid.size());
    }
    return project;
}

std::string writeProject(const Project& project) {
    // A key or a row on each line, so that the file shows the map and diffs well. nlohmann lays out
    // either all on one line or each number on its own, so it writes only the values.
    std::string text = "{\n";
    const OrderedJson header = headerOf(project);
    for (const auto& item : header.items()) {
        text += "  \"" + item.key() +
                "\": " + item.value().dump(-1, ' ', false, OrderedJson::error_handler_t::replace) + ",\n";
    }
    writeTiles(project.map.grid, text);
    text += "}\n";
    return text;
}

} // namespace wayfront
