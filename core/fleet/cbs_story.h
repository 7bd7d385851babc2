#pragma once

#include "core/base/progress.h"
#include "core/fleet/checker.h"

namespace wayfront {

/// A node of conflict-based search, as it is taken up.
struct CbsStep {
    /// A robot must keep out of a cell, at some tick or ticks.
    struct Bar {
        int robot;
        Point cell;
    };

    FleetPlan plan;
    int depth = 0;
    std::vector<Bar> bars{};
    std::optional<PlanFault> conflict{}; ///< The one that is split. None in the solution.
    Text why{};                          ///< What kind of conflict that is.
    std::array<Text, 2> branches{};      ///< The constraints that each child adds.
};

constexpr int kMostRobotsInAStory = 12;

/// The first `most` steps, of which the last is the solution if that was reached. Throws an InputError if the
/// fleet is not valid, is too large, or has a goal out of reach; and Cancelled.
std::vector<CbsStep> storyOfCbs(const Map& map, const Fleet& fleet, int most, const Progress& progress = {});

} // namespace wayfront
