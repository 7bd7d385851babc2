#pragma once

#include "ui/modes/mode.h"

namespace wayfront {

/// The way from every cell to the nearest goal.
Mode fieldMode();

} // namespace wayfront
