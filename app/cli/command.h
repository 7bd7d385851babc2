#pragma once

#include <CLI/CLI.hpp>

#include <cstdint>
#include <functional>

namespace wayfront::cli {

enum class Exit : std::uint8_t { Done, Failed, BadInput };

/// Runs a subcommand once its arguments are parsed. Throws an InputError for bad input.
using Action = std::function<Exit()>;

// Each declares one subcommand's arguments, and is defined in a file of its own.
Action declareSolve(CLI::App& command);
Action declareGenerate(CLI::App& command);
Action declareBench(CLI::App& command);
Action declareConvert(CLI::App& command);
Action declareRender(CLI::App& command);
Action declareCompare(CLI::App& command);
Action declareExperiment(CLI::App& command);
Action declareSimulate(CLI::App& command);
Action declareFleet(CLI::App& command);
Action declareRos(CLI::App& command);
Action declareField(CLI::App& command);
Action declareTrace(CLI::App& command);
Action declareCheck(CLI::App& command);
Action declareWorksheet(CLI::App& command);

} // namespace wayfront::cli
