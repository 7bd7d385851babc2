#pragma once

#include "ui/modes/compare/compare_mode.h"
#include "ui/modes/drive/drive_mode.h"
#include "ui/modes/field/field_mode.h"
#include "ui/modes/fleet/fleet_mode.h"
#include "ui/modes/quiz/quiz_mode.h"
#include "ui/modes/robot/robot_mode.h"
#include "ui/modes/solve/solve_mode.h"

namespace wayfront {

/// The tool bar, the menus and the side panel are built from this. The first is the usual one.
inline std::span<const Mode> modeTable() {
    static const std::vector<Mode> kTable{
        solveMode(),        compareMode(), driveMode(), raceMode(),  fleetMode(),
        fleetCompareMode(), robotMode(),   quizMode(),  fieldMode(),
    };
    return kTable;
}

} // namespace wayfront
