#pragma once

#include "core/fleet/fleet_setup.h"
#include "core/formats/plan_formats.h"
#include "ui/modes/fleet/fleet_film.h"

namespace wayfront {

// The slow part of each kind of pane, for another thread. All throw Cancelled.

struct FleetPane {
    FleetSetup setup;
    bool isCompared = false; ///< If so, no solver has longer than the set-up's seconds.

    friend bool operator==(const FleetPane&, const FleetPane&) = default;

    [[nodiscard]] Text title() const;
};

/// A film, and the result behind it if a solver made it.
using FilmTaker = std::function<void(std::shared_ptr<FleetFilm>, const FleetResult*)>;

/// Gives at least one film, each better than the last. That of a refusal says why.
void fillPane(const FleetPane& pane, const Map& map, const Fleet& fleet, const Progress& progress,
              const FilmTaker& take);

/// Someone else's plan, with its faults on this map.
std::shared_ptr<FleetFilm> filmOfFile(const PlanFile& file, const Text& name, const Map& map);

} // namespace wayfront
