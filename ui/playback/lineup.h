#pragma once

#include "core/formats/project.h"
#include "ui/render/film.h"

namespace wayfront {

// Who is in each pane under a set-up.

std::vector<SearchOptions> activePanes(const Setup& setup);
/// When comparing, one for each pilot.
std::vector<DriveOptions> activePilots(const Setup& setup);
/// For each pane, the bare map under the name of its planner or pilot.
Films stillsFor(const Setup& setup);

} // namespace wayfront
