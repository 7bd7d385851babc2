#pragma once

#include "core/fleet/cbs/diagram.h"

namespace wayfront::fleet {

/// The first tick by which every path of one diagram has collided with every path of the other. kForever if
/// some pair never collides, or if the diagrams are too large to tell.
int findDeadlock(const Diagram& one, const Diagram& other);

} // namespace wayfront::fleet
