#pragma once

#include "core/dynamic/route.h"

namespace wayfront {

/// Follows a path that ignores moving obstacles. Near one, it goes downhill in a potential that
/// falls along the path and rises around the obstacle. Trapped in a hollow, it takes a
/// shortest way round the cells where it has met obstacles, until it is past them.
class FieldSteering final : public Steering {
public:
    explicit FieldSteering(bool watched) : route_(watched) {}

    Decision decide(const Situation& situation, const Progress& progress) override;
    [[nodiscard]] std::vector<Point> plan() const override {
        return {route_.ahead().begin(), route_.ahead().end()};
    }

private:
    [[nodiscard]] FieldPatch fieldAround(const Situation& situation) const;

    void goRound(const Situation& situation, Decision& decision, const Progress& progress);

    Route route_;
    Grid still_;
    Point goal_;
    std::size_t fewestAhead_ = 0; ///< Of the route's cells, since the map last changed.
    int ticksWithoutGain_ = 0;
    std::optional<Grid> shunned_; ///< While going round: with each cell where an obstacle was met as a wall.
};

} // namespace wayfront
