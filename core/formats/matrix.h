#pragma once

#include "core/formats/lines.h"
#include "core/grid/map.h"

#include <span>

// Maps of 0 and 1; readTextMap() chooses the reader. Each throws an InputError.
namespace wayfront {

/// Whether a line opens a list, as `[[0, 1]`, `grid = [` and `np.array([` do.
bool beginsList(std::string_view line);

/// A Python, JSON, NumPy or MATLAB list. The first line beginsList().
Map readNestedList(std::span<const Line> lines);

/// A row on each line, with no separator at its end.
Map readMatrix(std::span<const Line> lines);

} // namespace wayfront
