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

/// The obstacles that could come too near a robot between four cell centres, some of which are blocked.
class NearbyCells {
public:
    /// A robot smaller than this is kept as far from obstacles, so that rounding never puts it in one.
    static constexpr double kLeastRadius = 0.05;

    explicit NearbyCells(double radius = 0);

    [[nodiscard]] double radius() const { return radius_; }
    /// From the top left centre. `blocked` has a bit for each, in reading order.
    [[nodiscard]] std::span<const Point> of(unsigned blocked) const { return byBlocked_[blocked]; }

private:
    double radius_;
    std::array<std::vector<Point>, 15> byBlocked_;
};

/// Judges lines between any two places on one level of a map. It prepares nothing the size of the map.
class Surveyor {
public:
    /// `nearby` is for the map's radius. Both must outlive it. `leastRadius` is above 0.
    Surveyor(const SearchSpace& space, const NearbyCells& nearby, int level,
             double leastRadius = NearbyCells::kLeastRadius)
        : space_(&space),
          nearby_(&nearby),
          level_(level),
          radius_(std::max(nearby.radius() * (1 - 1e-9), leastRadius)),
          hasTerrain_(space.traits().hasTerrain) {}

    /// Whether the robot's disc overlaps no obstacle all along the line. Deep in the margin of the obstacles
    /// it says no without looking.
    [[nodiscard]] bool isClear(Vector2 from, Vector2 to) const;
    [[nodiscard]] Passage passage(Vector2 from, Vector2 to) const;
    [[nodiscard]] bool hasTerrain() const { return hasTerrain_; }

private:
    const SearchSpace* space_;
    const NearbyCells* nearby_;
    int level_;
    double radius_;
    bool hasTerrain_;
};

} // namespace wayfront
