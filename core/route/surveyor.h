#pragma once

#include "core/search/search_space.h"

namespace wayfront {

/// What a line passes through.
struct Passage {
    double cost = 0; ///< Its length in each cell, times that cell's cost.
    Tile dearest = 0;

    void add(const Passage& more) {
        cost += more.cost;
        dearest = std::max(dearest, more.dearest);
    }

    [[nodiscard]] bool isNoWorseThan(const Passage& other) const {
        return dearest <= other.dearest && cost <= other.cost * (1 + 1e-9);
    }
};

/// Judges lines between any two places on one level of a map. It prepares nothing the size of the map.
class Surveyor {
public:
    /// A robot smaller than `leastRadius`, which is above 0, counts as that large.
    Surveyor(const SearchSpace& space, int level, double leastRadius);

    /// Whether the robot's disc overlaps no obstacle all along the line. Deep in the margin of the obstacles
    /// it says no without looking.
    [[nodiscard]] bool isClear(Vector2 from, Vector2 to) const;
    [[nodiscard]] Passage passage(Vector2 from, Vector2 to) const;
    [[nodiscard]] bool hasTerrain() const { return hasTerrain_; }

private:
    const SearchSpace* space_;
    int level_;
    double radius_;
    bool hasTerrain_;
    /// From the top left of four cell centres: the obstacles that could come too near some but not all of
    /// them.
    std::vector<Point> ring_;
};

} // namespace wayfront
