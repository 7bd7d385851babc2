#pragma once

#include "core/grid/geometry.h"

#include <optional>
#include <string_view>
#include <vector>

namespace wayfront {

/// Cells as people type them: in brackets, as JSON, or in a table that may have a heading with x and y, or
/// row and column. With a `start`, also moves from there such as RRDD or "N, NE". "No path" has no cells.
/// Throws an InputError that names the line.
std::vector<Point> readAnswer(std::string_view text, Size map, std::optional<Point> start = {},
                              bool hasDiagonals = false);

} // namespace wayfront
