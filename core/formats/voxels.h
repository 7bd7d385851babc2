#pragma once

#include "core/grid/map.h"

#include <string_view>

namespace wayfront {

// MovingAI's .3dmap (Brewer and Sturtevant, 2018): a size, and a line for each filled voxel.

/// The map has no endpoints, and Moves::TwentySix. Throws an InputError.
Map readVoxelMap(std::string_view text);

/// Unknown cells are filled. Throws an InputError rather than give more than `mostBytes`.
std::string writeVoxelMap(const Grid& grid, std::size_t mostBytes);

} // namespace wayfront
