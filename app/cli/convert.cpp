#include "app/cli/arguments.h"
#include "app/cli/command.h"
#include "app/cli/options.h"
#include "app/cli/output.h"

namespace wayfront::cli {

Action declareConvert(CLI::App& command) {
    auto input = std::make_shared<MapArguments>();
    auto output = std::make_shared<QString>();
    input->declare(command);
    addPath(command, "OUT", *output, "Its suffix chooses the format")->required();
    return [input, output] {
        saveAndReportLoss(*output, input->load());
        return Exit::Done;
    };
}

} // namespace wayfront::cli
