#pragma once

#include "core/fleet/cbs_story.h"
#include "ui/modes/fleet/fleet_film.h"

namespace wayfront {

/// Conflict-based search, a step for each node that it takes up. The robots stand as they do just before its
/// conflict.
class StoryFilm final : public FleetFilm {
public:
    /// There is at least one step.
    StoryFilm(Size size, std::shared_ptr<const std::vector<CbsStep>> steps)
        : FleetFilm(Text::tr("Steps of CBS"), size), steps_(std::move(steps)) {}

    [[nodiscard]] Text status() const override;

    [[nodiscard]] Maker remaker() const override { return makerWithLook<StoryFilm>(size(), steps_); }
    [[nodiscard]] int length() const override { return static_cast<int>(steps_->size()) - 1; }
    void glide(double /*share*/) override {}
    void paint(QPainter& painter, const View& view, const Theme& theme) const override;
    [[nodiscard]] Text positionPattern() const override { return Text::tr("node %1 of %2"); }
    [[nodiscard]] Text caption() const override;
    [[nodiscard]] Legend legend(const Theme& theme) const override;

protected:
    [[nodiscard]] const CbsStep& now() const { return (*steps_)[step()]; }
    [[nodiscard]] int robots() const override { return now().plan.robots(); }
    [[nodiscard]] Robot stateOf(int robot, int step) const override;
    [[nodiscard]] std::span<const Point> pathOf(int robot) const override { return now().plan.paths[robot]; }
    [[nodiscard]] bool showsAllPaths() const override { return true; }

private:
    std::shared_ptr<const std::vector<CbsStep>> steps_;
};

} // namespace wayfront
