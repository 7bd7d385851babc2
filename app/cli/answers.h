#pragma once

#include "app/cli/command.h"
#include "core/route/router.h"

#include <QString>

namespace wayfront::cli {

/// The members of the JSON object for a plan, without its braces.
std::string planFields(const TripPlan& plan, const Map& map);

/// Prints a line of JSON for each query in a file, or in standard input for "-". They come in order, though
/// all cores work on them. A bad line gets an answer that says so, and stops no other.
Exit answerQueries(const QString& path, const Map& map, const Trip& trip, const SearchOptions& options);

} // namespace wayfront::cli
