#include "core/grid/moves.h"

namespace wayfront {

std::span<const Choice<Moves>> movesTable() {
    static const std::vector<Choice<Moves>> kTable{
        {Moves::Four, "4", Text::tr("Four directions")},
        {Moves::Eight, "8", Text::tr("Eight directions; a diagonal needs both side cells free")},
        {Moves::EightCut, "8-cut", Text::tr("Eight directions; a diagonal may cut a corner")},
        {Moves::EightSqueeze, "8-squeeze",
         Text::tr("Eight directions; a diagonal may squeeze between two walls")},
        {Moves::Six, "6", Text::tr("Six directions: four, and up or down anywhere")},
        {Moves::TwentySix, "26", Text::tr("Any of 26 neighbours; the box round a step must be free")},
    };
    return kTable;
}

} // namespace wayfront
