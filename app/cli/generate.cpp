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

Size parseSize(std::string_view text) {
    const auto sides = split(text, text.contains('X') ? 'X' : 'x');
    const auto numbers =
        sides | std::views::transform(parseNumber<std::int64_t>) | std::ranges::to<std::vector>();
    if (numbers.size() > 3 || std::ranges::contains(numbers, std::optional<std::int64_t>())) {
        throw InputError(
            Text::verbatim("\"" + std::string(text) + "\" is not a size such as 41x27 or 21x21x5"));
    }
    return checkedSize(*numbers[0], *numbers[numbers.size() > 1 ? 1 : 0],
                       numbers.size() > 2 ? *numbers[2] : 1);
}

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
