#pragma once

#include <CLI/App.hpp>

#include <string>

namespace wayfront::cli {

// What is worked out from the declared options, so that it cannot go out of date.

/// In roff.
std::string manualPage(const CLI::App& app);

std::string bashCompletion(const CLI::App& app);

/// Names the first argument that a parse did not expect, and what it may have meant.
std::string unexpectedArgument(const CLI::App& app);

} // namespace wayfront::cli
