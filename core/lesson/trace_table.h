#pragma once

#include "core/formats/text_table.h"
#include "core/study/run.h"

namespace wayfront {

enum class TraceFormat : std::uint8_t { Csv, Markdown, Posthoc };

/// A row for each expansion, the goal's included: step, x, y, z with levels, g, h and f, where f is what the
/// open list is sorted by. `withLists` adds the open and closed lists after the step. Throws an InputError if
/// the search is too long for that.
TextTable expansionTable(const Run& run, bool withLists, int decimals = 6);

/// That table, or a search trace in JSON for the Posthoc visualizer.
std::string writeTrace(TraceFormat format, const Run& run, bool withLists);

} // namespace wayfront
