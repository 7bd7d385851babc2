#include "ui/playback/lineup.h"

#include "core/search/algorithms.h"

namespace wayfront {

std::vector<SearchOptions> activePanes(const Setup& setup) {
    return setup.comparing ? setup.panes : std::vector{setup.panes.front()};
}

std::vector<DriveOptions> activePilots(const Setup& setup) {
    std::vector<DriveOptions> pilots;
    for (const auto& pilot : pilotTable()) {
        if (setup.comparing || pilot.id == setup.drive.pilot) {
            pilots.push_back({pilot.id, setup.drive.sensorRange});
        }
    }
    return pilots;
}

Films stillsFor(const Setup& setup) {
    Films stills;
    if (setup.driving) {
        for (const DriveOptions& each : activePilots(setup)) {
            stills.push_back(std::make_shared<Film>(rowOf(pilotTable(), each.pilot).label));
        }
    } else {
        for (const SearchOptions& each : activePanes(setup)) {
            stills.push_back(std::make_shared<Film>(describe(each)));
        }
    }
    return stills;
}

} // namespace wayfront
