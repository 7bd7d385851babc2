#pragma once

#include "core/search/search_space.h"

namespace wayfront {

/// Tells whether a straight line through a volume, between two cell centres, is free. The line may touch
/// no blocked cell, even at an edge or a corner. For a robot with a radius, each box of eight centres
/// that it passes through must be free, as for a step, which keeps the ball clear all along it.
class VolumeSight {
public:
    explicit VolumeSight(const SearchSpace& space);

    /// `from` must be free.
    [[nodiscard]] bool connects(Point from, Point to) const;

private:
    const Tile* costs_;
    Layout layout_;
    bool hasRadius_;
};

} // namespace wayfront
