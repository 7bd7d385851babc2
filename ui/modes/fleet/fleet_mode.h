#pragma once

#include "ui/modes/mode.h"

namespace wayfront {

/// Many robots at once.
Mode fleetMode();
/// The same, with a pane for each solver.
Mode fleetCompareMode();

} // namespace wayfront
