#include "app/cli/arguments.h"
#include "app/cli/command.h"
#include "app/cli/options.h"
#include "app/cli/output.h"

namespace wayfront::cli {

Action declareConvert(CLI::App& command) {
    auto input = std::make_shared<MapArguments>();
    auto output = std::make_shared<QString>();
    auto suffix = std::make_shared<QString>();
    input->declare(command);
    declareOutputFormat(command, *suffix);
    addPath(command, "OUT", *output, "Its suffix chooses the format; - for standard output")->required();
    return [input, output, suffix] {
        saveAndReportLoss(*output, input->load(), *suffix);
        return Exit::Done;
    };
}

} // namespace wayfront::cli
