#pragma once

#include "core/route/router.h"
#include "core/study/run.h"

#include <memory>

namespace wayfront {

/// A trip, and the recorded search of its last leg, or of the one that has no path.
struct TripRun {
    /// On the router's map. Throws as that does.
    TripRun(Router& router, const Trip& trip, const SearchOptions& options, Shading shading = Shading::Order,
            const Progress& progress = {})
        : plan(router.plan(trip, options, progress)),
          verdict(verdictOn(plan.solution, plan.legs, router.solver(), progress)),
          lastLeg(std::make_shared<const Run>(router.solver(), plan.legs.back(), shading, progress)) {
        plan.solution.largestOpen = lastLeg->solution().largestOpen;
    }

    TripPlan plan;
    Verdict verdict;
    std::shared_ptr<const Run> lastLeg;
};

} // namespace wayfront
