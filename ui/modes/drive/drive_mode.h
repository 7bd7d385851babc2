#pragma once

#include "ui/modes/mode.h"

namespace wayfront {

/// A robot that replans as the map changes.
Mode driveMode();
/// The same, with a pane for each pilot.
Mode raceMode();

} // namespace wayfront
