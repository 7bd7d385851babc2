#pragma once

#include "core/fleet/planner.h"

namespace wayfront {

/// What a window does with a fleet.
enum class FleetShow : std::uint8_t { Together, Alone, CbsSteps, KeepGoing };

inline std::span<const Choice<FleetShow>> fleetShowTable() {
    static const std::vector<Choice<FleetShow>> kTable{
        {FleetShow::Together, "together", Text::tr("Plan together")},
        {FleetShow::Alone, "alone", Text::tr("Each on its own")},
        {FleetShow::CbsSteps, "cbs-steps", Text::tr("Steps of CBS")},
        {FleetShow::KeepGoing, "keep-going", Text::tr("Keep going")},
    };
    return kTable;
}

struct FleetSetup {
    static constexpr int kMostSeconds = 600;

    FleetShow show = FleetShow::Together;
    FleetSolver solver = FleetSolver::Auto;
    int seconds = 2;

    friend bool operator==(const FleetSetup&, const FleetSetup&) = default;
};

} // namespace wayfront
