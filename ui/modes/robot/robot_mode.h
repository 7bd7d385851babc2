#pragma once

#include "ui/modes/mode.h"

namespace wayfront {

/// A running ROS 2 robot.
Mode robotMode();

} // namespace wayfront
