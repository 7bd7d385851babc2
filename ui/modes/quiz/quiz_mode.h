#pragma once

#include "ui/modes/mode.h"

namespace wayfront {

/// The student clicks the cell that is expanded next.
Mode quizMode();

} // namespace wayfront
