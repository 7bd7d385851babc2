#include "core/dynamic/drive_options.h"

namespace wayfront {

std::span<const Choice<Pilot>> pilotTable() {
    static const std::vector<Choice<Pilot>> kTable{
        {Pilot::DStarLite, "dstar-lite", Text::tr("D* Lite")},
        {Pilot::AStar, "astar", Text::tr("A* from scratch")},
        {Pilot::Field, "field", Text::tr("Potential field")},
    };
    return kTable;
}

} // namespace wayfront
