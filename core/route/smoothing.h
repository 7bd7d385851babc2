#pragma once

#include "core/route/surveyor.h"

namespace wayfront {

// Each takes a line on which the robot keeps clear, and gives one with the same ends that does too. That is
// no longer, and enters no dearer terrain than the part that it replaces.

using Polyline = std::vector<Vector2>;

/// Pulls the line taut, and rounds its corners as far as there is room.
Polyline smoothed(const Polyline& line, const Surveyor& surveyor);

/// Places at even steps of at most `spacing` along the line. Where a step would cut a corner too closely,
/// that corner is kept and the steps on each side of it are even.
Polyline resampled(const Polyline& line, double spacing, const Surveyor& surveyor);

double lengthOf(std::span<const Vector2> line);
Passage passageOf(std::span<const Vector2> line, const Surveyor& surveyor);

} // namespace wayfront
