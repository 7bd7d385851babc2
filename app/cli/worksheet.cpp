#include "app/cli/arguments.h"
#include "app/cli/command.h"
#include "app/cli/output.h"
#include "core/grid/edits.h"
#include "ui/teaching/worksheets.h"

#include <iostream>

namespace wayfront::cli {

namespace {

struct WorksheetArguments {
    QString map;
    MazeOptions maps{Generator::Random, {7, 5}};
    RuleArguments rules;
    SearchOptions options;
    int count = 1;
    QString output;
};

std::vector<Exercise> exercisesFor(const WorksheetArguments& arguments) {
    Map map = arguments.map.isEmpty() ? Map() : loadFile(arguments.map).project.map;
    arguments.rules.applyTo(map.rules, map.frame);
    if (arguments.map.isEmpty()) {
        return generateExercises(arguments.maps, map.rules, arguments.options, arguments.count);
    }
    suggestEndpoints(map);
    return {{map, arguments.options}};
}

} // namespace

Action declareWorksheet(CLI::App& command) {
    auto arguments = std::make_shared<WorksheetArguments>();
    addOption(command, "--size", "WxH",
              "Of generated maps, which are random obstacles unless --generator says otherwise (7x5)",
              [&size = arguments->maps.size](std::string_view text) { size = parseSize(text); });
    declareMazeOptions(command, arguments->maps);
    addNumber(command, "--count", arguments->count, 1, 500,
              "How many different sheets, from the seed on (1)");
    addPath(command, "MAP", arguments->map, "The map, instead of generated ones")
        ->excludes("--size", "--generator", "--seed", "--count");
    arguments->rules.declare(command);
    declareSearchOptions(command, arguments->options);
    addPath(command, "-o,--output", arguments->output, "NAME.pdf; the answers go to NAME-answers.pdf")
        ->required();
    return [arguments] {
        drawOffscreen([&](Progress& progress) {
            writeWorksheets(arguments->output, exercisesFor(*arguments), progress);
        });
        std::cout << "The answers are in " << answersPathFor(arguments->output).toStdString() << '\n';
        return Exit::Done;
    };
}

} // namespace wayfront::cli
