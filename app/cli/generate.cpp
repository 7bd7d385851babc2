#include "app/cli/arguments.h"
#include "app/cli/command.h"
#include "app/cli/options.h"
#include "app/cli/output.h"
#include "ui/io/files.h"
#include "ui/io/map_formats.h"
#include "ui/render/carving_film.h"

#include <iostream>

namespace wayfront::cli {
namespace {

struct GenerateArguments {
    MazeOptions options;
    QString output;
    QString suffix;
};

Exit generateFile(const GenerateArguments& arguments) {
    const MazeOptions& options = arguments.options;
    if (suffixOf(arguments.output) == "gif") {
        const auto trace = std::make_shared<Trace>();
        const Project project{generate(options, {}, trace.get())};
        writePictureOffscreen(
            arguments.output,
            {project, project.map.grid, {std::make_shared<CarvingFilm>(options, trace)}, trace->steps()});
    } else {
        if (arguments.output != "-") {
            formatToWrite(arguments.output); // Refuse a bad name before the work.
        }
        saveAndReportLoss(arguments.output, {{generate(options)}}, arguments.suffix);
    }
    (arguments.output == "-" ? std::cerr : std::cout)
        << infoOf(options.generator).label.str() << ", " << toString(generatedSize(options)) << ", seed "
        << options.seed << '\n';
    return Exit::Done;
}

} // namespace

Action declareGenerate(CLI::App& command) {
    auto arguments = std::make_shared<GenerateArguments>();
    addOption(command, "--size", "WxH[xL]",
              "Columns, rows and levels; a maze's even side goes up to the next odd one",
              [&size = arguments->options.size](std::string_view text) { size = parseSize(text); })
        ->required();
    declareMazeOptions(command, arguments->options);
    addPath(command, "-o,--output", arguments->output,
            "A map file, - for standard output, or a .gif of the carving")
        ->required();
    declareOutputFormat(command, arguments->suffix);
    return [arguments] { return generateFile(*arguments); };
}

} // namespace wayfront::cli
