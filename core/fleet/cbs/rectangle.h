#pragma once

#include "core/fleet/cbs/split.h"

namespace wayfront::fleet {

/// Two robots that cross a rectangle in step, one from side to side and one from top to bottom, collide
/// wherever they cross. So one of them does not reach its far edge on time (Li et al., 2021).
std::optional<Split> splitRectangle(const Roadmap& map, const Conflict& conflict);

} // namespace wayfront::fleet
