#include "app/cli/arguments.h"
#include "app/cli/command.h"
#include "app/cli/options.h"
#include "app/cli/output.h"
#include "ui/modes/solve/search_film.h"

namespace wayfront::cli {
namespace {

struct RenderArguments {
    MapArguments map;
    SearchOptions options;
    std::vector<SearchOptions> panes;
    int step = std::numeric_limits<int>::max();
    bool dark = false;
    bool is3d = false;
    std::optional<int> level;
    Orbit orbit;
    PictureStyle style;
    bool eachStep = false;
    QString output;
};

Exit render(const RenderArguments& arguments) {
    if (arguments.panes.size() > kMaxPanes) {
        throw InputError(Text::verbatim("--algorithms: a picture holds up to four"));
    }
    const Loaded loaded = arguments.map.loadProblem();
    refuseToReplaceInput(arguments.output, loaded);
    const Project& project = loaded.project;
    Router router;
    router.setMap(project.map, project.trip.clearance);
    Picture picture{project,
                    Inflation().update(project.map.grid, project.map.rules),
                    {},
                    arguments.step,
                    arguments.dark ? Theme::dark() : Theme::light()};
    if (arguments.level >= project.map.grid.levels()) {
        throw InputError(Text::verbatim("--level: the highest of this map is " +
                                        std::to_string(project.map.grid.levels() - 1)));
    }
    if (arguments.is3d || arguments.level) {
        picture.viewpoint = {arguments.level.value_or(0), arguments.is3d, arguments.level.has_value(),
                             arguments.orbit};
    }
    picture.style = arguments.style;
    bool found = true;
    for (const SearchOptions& options :
         arguments.panes.empty() ? std::vector{arguments.options} : arguments.panes) {
        const auto trip =
            project.trip != Trip() ? std::make_shared<const TripRun>(router, project.trip, options) : nullptr;
        const auto run = trip ? trip->lastLeg
                              : std::make_shared<const Run>(
                                    router.solver(), Query{*project.map.start, *project.map.goal, options});
        found = run->solution().found();
        picture.films.push_back(std::make_shared<SearchFilm>(run, trip));
    }
    arguments.eachStep
        ? drawOffscreen([&](Progress& progress) { writeEachStep(arguments.output, picture, progress); })
        : writePictureOffscreen(arguments.output, picture);
    return found ? Exit::Done : Exit::Failed;
}

} // namespace

Action declareRender(CLI::App& command) {
    auto arguments = std::make_shared<RenderArguments>();
    arguments->map.declare(command);
    declareSearchOptions(command, arguments->options);
    declarePlanners(command, arguments->panes)
        ->excludes("--algorithm", "--heuristic", "--weight", "--dynamic-weight", "--queue", "--ties",
                   "--order", "--diagonal-cost");
    addNumber(command, "--step", arguments->step, 0, std::numeric_limits<int>::max(),
              "The step to draw, or to end a GIF at (the last)");
    static const std::array<Choice<bool>, 2> kViews{{{false, "plan", {}}, {true, "3d", {}}}};
    addChoice(command, "--view", arguments->is3d, std::span(kViews), "From above, or all levels at an angle");
    addNumber(command, "--level", arguments->level, 0, kMaxLevels - 1,
              "The one level of a plan; in 3D, those above it are cut away");
    addNumber(command, "--turn", arguments->orbit.turn, -360.0, 360.0,
              "In 3D, degrees about the vertical (-16)");
    addNumber(command, "--tilt", arguments->orbit.tilt, Orbit::kLeastTilt, Orbit::kMostTilt,
              "In 3D, degrees above the horizon (32)");
    addNumber(command, "--apart", arguments->orbit.apart, 0.0, 1.0,
              "In 3D, how far the levels are pulled apart, from 0 to 1");
    PictureStyle& style = arguments->style;
    addNumber(command, "--width", style.width, PictureStyle::kLeastWidth, PictureStyle::kMostWidth,
              "In pixels");
    command.add_flag("--rulers", style.hasRulers, "Number the columns and rows");
    command.add_flag("!--no-legend", style.hasLegend, "Leave out the legend");
    command.add_flag("!--no-captions", style.hasCaptions, "Leave out the line above each map");
    command.add_flag("!--no-numbers", style.hasScores,
                     "Leave out g, h and f, which cells of 46 pixels or more have");
    command.add_flag("--each-step", arguments->eachStep, "Write a numbered file for each step");
    command.add_flag("--dark", arguments->dark, "Use the dark theme");
    addPath(command, "-o,--output", arguments->output, "A .png, .svg or .gif; - for a PNG on standard output")
        ->required();
    return [arguments] { return render(*arguments); };
}

} // namespace wayfront::cli
