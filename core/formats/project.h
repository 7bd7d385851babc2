#pragma once

#include "core/dynamic/drive_options.h"
#include "core/grid/map.h"
#include "core/search/options.h"

#include <string>
#include <string_view>
#include <vector>

namespace wayfront {

constexpr int kMaxPanes = 4;

/// How a map is being studied.
struct Setup {
    /// From 2 to kMaxPanes. The first is the one in use when not comparing.
    std::vector<SearchOptions> panes{{Algorithm::AStar}, {Algorithm::Dijkstra}, {Algorithm::Bfs}};
    bool comparing = false;
    bool driving = false;
    DriveOptions drive{};
    friend bool operator==(const Setup&, const Setup&) = default;
};

/// All that a .wayfront file holds.
struct Project {
    Map map;
    std::vector<Mover> movers{};
    Setup setup{};
    std::string note{}; ///< Plain text, shown above the map.
    friend bool operator==(const Project&, const Project&) = default;
};

/// Throws an InputError.
Project readProject(std::string_view json);
std::string writeProject(const Project& project);

} // namespace wayfront
