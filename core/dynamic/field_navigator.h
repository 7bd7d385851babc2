#pragma once

#include "core/dynamic/route.h"

namespace wayfront {

/// Follows a path that ignores moving obstacles. Near one, it goes downhill in a potential that
/// falls along the path and rises around the obstacle. Trapped in a hollow, it plans a way round.
class FieldNavigator final : public Navigator {
public:
    explicit FieldNavigator(bool watched) : route_(watched) {}

    Decision decide(const Situation& situation, const Progress& progress) override;
    [[nodiscard]] std::vector<Point> plan() const override {
        return {route_.ahead().begin(), route_.ahead().end()};
    }

private:
    [[nodiscard]] FieldPatch fieldAround(const Situation& situation) const;

    Route route_;
    Grid still_;
    Point goal_;
    int ticksWithoutGain_ = 0;
    int escapeSteps_ = 0; ///< For this long after a trap, the path outranks the field.
};

} // namespace wayfront
