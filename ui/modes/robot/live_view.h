#pragma once

#include "core/ros/navigator.h"
#include "ui/render/film.h"
#include "ui/render/ground.h"

namespace wayfront {

/// A robot and its world as they are now. It has no steps.
class LiveView final : public Film {
public:
    /// The situation has a map, and the keep-out areas are the walls of a grid of its size.
    LiveView(const ros::Situation& situation, const Grid& keepOut) { show(situation, keepOut); }

    /// Costs what changed.
    void show(const ros::Situation& situation, const Grid& keepOut);

    [[nodiscard]] Maker remaker() const override { return makerOf<LiveView>(situation_, keepOut_.grid()); }
    [[nodiscard]] const Pyramid* ground() const override { return &ground_.pyramid(); }
    [[nodiscard]] const Pyramid* marks() const override { return &keepOut_.pyramid(); }
    [[nodiscard]] MarkPalette palette(const Theme& theme, const View& view) const override;
    void paint(QPainter& painter, const View& view, const Theme& theme) const override;
    [[nodiscard]] bool placesSymbols() const override { return true; }
    [[nodiscard]] bool showsEndpoints() const override { return false; }
    [[nodiscard]] Text caption() const override { return Text::tr("Live: %1").arg(situation_.state); }
    [[nodiscard]] Legend legend(const Theme& theme) const override;

private:
    ros::Situation situation_;
    Ground ground_;
    Ground keepOut_;
};

} // namespace wayfront
