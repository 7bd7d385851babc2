#pragma once

#include "app/cli/map_input.h"
#include "core/maze/generators.h"
#include "core/project/project.h"

#include <CLI/CLI.hpp>

// Groups of arguments that several subcommands share. Each must outlive the parsing of its command.
namespace wayfront::cli {

class RuleArguments {
public:
    void declare(CLI::App& command);
    /// Overrides the map's own rules with those that were given.
    void applyTo(Rules& rules, const std::optional<WorldFrame>& frame) const;

private:
    std::optional<Moves> moves_;
    std::optional<Length> radius_;
    bool crossUnknown_ = false;
};

/// The shape of a path for a real robot.
class ShapeArguments {
public:
    void declare(CLI::App& command);
    /// Overrides the trip's own with those that were given.
    void applyTo(Trip& trip, const std::optional<WorldFrame>& frame) const;

private:
    std::optional<Length> clearance_;
    std::optional<Length> spacing_;
};

/// A map file, how to read it, and the endpoints and rules to use on it.
class MapArguments {
public:
    void declare(CLI::App& command);
    /// For a command that has its own way of giving the endpoints.
    void declareWithoutEndpoints(CLI::App& command);
    /// Unless `needsEnds`, it does not matter if the file's own are in doubt, or blocked.
    [[nodiscard]] Loaded load(bool needsEnds = true) const;
    /// Throws an InputError unless it has both endpoints, or two gaps in an outer wall to serve as them.
    [[nodiscard]] Loaded loadProblem() const;

private:
    MapInput input_;
    std::optional<Position> start_;
    std::optional<Position> goal_;
    std::vector<Position> lifts_;

    RuleArguments rules_;
};

void declareSearchOptions(CLI::App& command, SearchOptions& options);

CLI::Option* declarePlanners(CLI::App& command, std::vector<SearchOptions>& planners);

/// All but the size.
void declareMazeOptions(CLI::App& command, MazeOptions& options);

} // namespace wayfront::cli
