#include "app/cli/arguments.h"
#include "app/cli/command.h"
#include "app/cli/output.h"
#include "core/project/tidying.h"

namespace wayfront::cli {

namespace {

struct ConvertArguments {
    MapArguments input;
    QString output;
    QString suffix;
    int speck = 0;
    bool crop = false;
    bool keepOut = false;
};

Exit convert(const ConvertArguments& arguments) {
    Loaded loaded = arguments.input.load();
    Map& map = loaded.project.map;
    if (arguments.speck > 0 || arguments.crop || arguments.keepOut) {
        refuseToReplaceInput(arguments.output, loaded);
    }
    if (arguments.speck > 0) {
        despeckle(map, arguments.speck);
    }
    if (arguments.crop) {
        cropToKnown(loaded.project);
        loaded.project.forEachPosition([&map](const Point& point) {
            if (!map.grid.contains(point)) {
                throw InputError(
                    Text::verbatim("--crop: that would cut off an endpoint, a waypoint or a robot"));
            }
        });
    }
    map = arguments.keepOut ? keepOutMask(map) : map;
    saveAndReportLoss(arguments.output, loaded, arguments.suffix);
    return Exit::Done;
}

} // namespace

Action declareConvert(CLI::App& command) {
    auto arguments = std::make_shared<ConvertArguments>();
    arguments->input.declare(command);
    declareOutputFormat(command, arguments->suffix);
    addNumber(command, "--despeckle", arguments->speck, 1, 10000,
              "Remove lone patches of up to this many cells");
    command.add_flag("--crop", arguments->crop, "Cut off the unknown rows and columns; the origin follows");
    command.add_flag("--keep-out", arguments->keepOut,
                     "Make unknown cells free, as in a mask for nav2's keep-out filter");
    addPath(command, "OUT", arguments->output, "Its suffix chooses the format; - for standard output")
        ->required();
    return [arguments] { return convert(*arguments); };
}

} // namespace wayfront::cli
