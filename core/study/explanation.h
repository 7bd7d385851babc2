#pragma once

#include "core/route/router.h"
#include "core/study/run.h"

namespace wayfront {

/// The lines of every planner's pseudocode, in order.
enum class CodeLine : std::uint8_t { Begin, Loop, Take, Finish, ForEach, Add, Improve, Fail };

/// A line for each CodeLine, indented with spaces.
std::vector<Text> pseudocodeOf(const AlgorithmInfo& algorithm);

struct Explanation {
    std::vector<Text> sentences;
    std::vector<CodeLine> lines; ///< Those that had an effect; the last is the current one.
};

/// What one step of the trace did, and why, with its real numbers.
Explanation explainStep(const Run& run, int step);

/// The result in a line, such as "96 steps, cost 96, 540 expanded, 21 µs: shortest".
/// With a frame, the length is also given, in metres.
Text summaryOf(const Solution& solution, const Verdict& verdict, const std::optional<WorldFrame>& frame = {});

/// The same for a trip, with the length of its curve if that was reshaped.
Text summaryOf(const TripPlan& plan, const Verdict& verdict, const std::optional<WorldFrame>& frame);

} // namespace wayfront
