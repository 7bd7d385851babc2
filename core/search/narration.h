#pragma once

#include "core/base/text.h"

namespace wayfront {

/// The numbers of the cell that a step takes, in cell widths.
struct Taken {
    std::string cell;
    double g;
    double h; ///< Unweighted, to the far end.
    double key;
    int openedAt;
    bool isBackward;
};

/// A planner's words for what it does. The defaults are those of A*.
struct Narration {
    Text keyName = Text::verbatim("f"); ///< What the open list is sorted by; empty if it is by arrival.

    // Lines of pseudocode, indented with spaces.
    Text begin = Text::tr("open the start");
    Text take = Text::tr("  take the cell with the lowest f");
    Text stop = Text::tr("  stop if it is the goal");
    Text forEach = Text::tr("  for each neighbour:");
    Text add = Text::tr("    if new, open it");
    Text improve = Text::tr("    if cheaper this way, update it");

    // Sentences about a step.
    Text opening = Text::tr("Only the start %1 is open."); ///< %2 is the goal.
    Text (*whyTaken)(const Taken&) = whyLowestF;
    Text tie{}; ///< If ties do not go by tieOrder().
    Text added = Text::tr("Added %1.");
    Text improved = Text::tr("Improved %1.");
    Text nothingNew = Text::tr("No neighbour was new or cheaper.");
    Text found = Text::tr("It is the goal; the parents lead back to the start.");

    static Text whyLowestF(const Taken& taken);
};

} // namespace wayfront
