#pragma once

#include "core/base/progress.h"
#include "core/search/flow_field.h"

#include <ostream>

namespace wayfront {

// Each throws Cancelled.

/// A row for each cell that can reach a goal: x, y, distance, and the step as dx, dy. With levels, z and dz
/// too.
void writeFieldCsv(std::ostream& out, const FlowField& field, const Progress& progress = {});

/// `distances` and `directions` are indexed [y][x], or [z][y][x] with levels, and hold null where no goal is
/// in reach.
void writeFieldJson(std::ostream& out, const FlowField& field, const Progress& progress = {});

/// An arrow for each cell, G for a goal, and # where none is in reach.
void writeFieldArrows(std::ostream& out, const FlowField& field, const Progress& progress = {});

} // namespace wayfront
