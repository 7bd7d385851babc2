#pragma once

#include "ui/modes/mode.h"

namespace wayfront {

/// Several planners side by side.
Mode compareMode();

} // namespace wayfront
