#include "app/cli/command.h"
#include "app/cli/output.h"
#include "app/cli/self_help.h"

#include <QtGlobal>

#include <iostream>

namespace wayfront::cli {
namespace {

struct Subcommand {
    const char* name;
    const char* summary;
    Action (*declare)(CLI::App&);
};

constexpr auto kSubcommands = std::to_array<Subcommand>({
    {"solve", "Find a path", declareSolve},
    {"generate", "Make a maze or another kind of map", declareGenerate},
    {"bench", "Run a MovingAI scenario and check each length", declareBench},
    {"convert", "Save a map in another format", declareConvert},
    {"render", "Draw a search as PNG, SVG or animated GIF", declareRender},
    {"compare", "Run several planners on one map", declareCompare},
    {"experiment", "Run several planners on many maps", declareExperiment},
    {"field", "Find the way from every cell to the nearest of some goals", declareField},
    {"simulate", "Drive a robot through a changing map", declareSimulate},
    {"fleet", "Plan for many robots at once, or check a plan", declareFleet},
    {"ros", "Plan for a ROS 2 robot, until Ctrl+C", declareRos},
    {"trace", "Print a search's expansions as a table", declareTrace},
    {"check", "Mark students' paths or orders of expansion", declareCheck},
    {"worksheet", "Write exercises and their answers as PDFs", declareWorksheet},
});

Exit run(int argc, char** argv) {
    CLI::App app(
        "Grid pathfinding. Positions are X,Y: column and row, from 0 at the top left; X,Y,Z adds the level.",
        "wayfront-cli");
    app.set_version_flag("--version", "Wayfront " WAYFRONT_VERSION);
    app.footer("Exit status: 0 done or found; 1 no path, or a failed check; 2 bad input.");
    app.require_subcommand(0, 1);
    const CLI::Option* manual = app.add_flag("--manual")->description("Print the manual page, in roff");
    const CLI::Option* completion =
        app.add_flag("--completion")->description("Print a script for Bash's completion");
    std::map<const CLI::App*, Action> actions;
    for (const Subcommand& each : kSubcommands) {
        CLI::App* command = app.add_subcommand(each.name, each.summary);
        actions[command] = each.declare(*command);
    }
    try {
        app.parse(argc, argv);
    } catch (const CLI::Success& request) {
        app.exit(request);
        return Exit::Done;
    } catch (const CLI::ExtrasError&) {
        throw std::runtime_error(unexpectedArgument(app));
    }
    if (*manual || *completion) {
        std::cout << (*manual ? manualPage(app) : bashCompletion(app));
        return Exit::Done;
    }
    if (app.get_subcommands().empty()) {
        throw CLI::RequiredError("A subcommand (see --help)");
    }
    const Exit status = actions.at(app.get_subcommands().front())();
    if (!std::cout.flush()) {
        throw std::runtime_error("cannot write to standard output");
    }
    return status;
}

} // namespace
} // namespace wayfront::cli

int main(int argc, char** argv) {
    using namespace wayfront::cli;
    // Qt's remarks on fonts and image profiles would drown the one line that names a fault.
    qInstallMessageHandler([](QtMsgType type, const QMessageLogContext& /*context*/, const QString& message) {
        if (type == QtFatalMsg) {
            report(message.toStdString());
        }
    });
    try {
        return static_cast<int>(run(argc, argv));
    } catch (const std::bad_alloc&) {
        report("there is not enough memory");
    } catch (const std::exception& error) {
        report(error.what());
    }
    return static_cast<int>(Exit::BadInput);
}
