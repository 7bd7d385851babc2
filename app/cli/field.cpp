#include "app/cli/arguments.h"
#include "app/cli/command.h"
#include "app/cli/output.h"
#include "core/formats/field_formats.h"
#include "core/grid/inflation.h"
#include "ui/modes/field/field_film.h"

#include <iostream>

namespace wayfront::cli {

namespace {

struct FieldArguments {
    MapArguments map;
    std::vector<std::string> goals;
    bool csv = false;
    bool json = false;
    QString picture;
};

Exit printField(const FieldArguments& arguments) {
    const Loaded loaded = arguments.map.load(arguments.goals.empty());
    Project project = loaded.project;
    Map& map = project.map;
    if (!arguments.goals.empty()) {
        project.trip = {};
        for (const std::string& typed : arguments.goals) {
            project.trip.vias.push_back(aboutOption("--goal", [&] { return Position(typed).on(map); }));
        }
        map.goal = project.trip.vias.front().cell;
        project.trip.vias.erase(project.trip.vias.begin());
    } else if (!map.goal) {
        throw InputError(Text::verbatim("the map names no goal; give --goal"));
    }
    const auto field = std::make_shared<const FlowField>(map.grid, map.rules, project.goalAndWaypoints());
    if (!arguments.picture.isEmpty()) {
        refuseToReplaceInput(arguments.picture, loaded);
        writePictureOffscreen(arguments.picture, {project,
                                                  Inflation().update(map.grid, map.rules),
                                                  {std::make_shared<FieldFilm>(field, map.start)}});
    }
    if (arguments.csv) {
        writeFieldCsv(std::cout, *field);
    } else if (arguments.json) {
        writeFieldJson(std::cout, *field);
    } else if (arguments.picture.isEmpty()) {
        writeFieldArrows(std::cout, *field);
    }
    return Exit::Done;
}

} // namespace

Action declareField(CLI::App& command) {
    auto arguments = std::make_shared<FieldArguments>();
    arguments->map.declareWithoutEndpoints(command);
    command.add_option("--goal", arguments->goals, "One or more, if not the map's own goal and waypoints")
        ->type_name("POSITION");
    command.add_flag("--csv", arguments->csv, "Print a row for each cell that can reach a goal");
    command.add_flag("--json", arguments->json, "Print the distances and directions as nested lists")
        ->excludes("--csv");
    addPath(command, "-o,--output", arguments->picture, "Draw a heat map with arrows, as .png or .svg");
    return [arguments] { return printField(*arguments); };
}

} // namespace wayfront::cli
