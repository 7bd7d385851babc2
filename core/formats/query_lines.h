#pragma once

#include "core/formats/lines.h"
#include "core/route/trip.h"

namespace wayfront {

/// The lines of a file of queries, without blank ones, comments and a heading. They point into `text`. Throws
/// an InputError if there are none, or if the heading names another order than x, y and the start first.
std::vector<Line> queryLines(std::string_view text);

/// The start and the goal: two positions however they are punctuated, a JSON object with "start" and "goal",
/// or a row of a MovingAI scenario. Throws an InputError.
std::pair<Stop, Stop> readQuery(std::string_view line, const Map& map);

} // namespace wayfront
