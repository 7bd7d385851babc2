#pragma once

#include "ui/modes/fleet/fleet_film.h"

namespace wayfront {

/// A plan, whether it is valid or not.
class PlanFilm final : public FleetFilm {
public:
    struct Content {
        Text title;
        Text status;
        Size size;
        Fleet fleet;
        std::shared_ptr<const FleetPlan> plan{}; ///< Without one, the robots stand at their starts.
        std::vector<PlanFault> faults{};
    };

    explicit PlanFilm(Content content);

    [[nodiscard]] const Content& content() const { return content_; }
    [[nodiscard]] Text status() const override;

    [[nodiscard]] Maker remaker() const override { return makerWithLook<PlanFilm>(content_); }
    [[nodiscard]] int length() const override { return length_; }
    void paint(QPainter& painter, const View& view, const Theme& theme) const override;
    [[nodiscard]] Text caption() const override;
    [[nodiscard]] Legend legend(const Theme& theme) const override;

protected:
    [[nodiscard]] int robots() const override { return static_cast<int>(content_.fleet.size()); }
    [[nodiscard]] Robot stateOf(int robot, int step) const override {
        const Robot& task = content_.fleet[robot];
        return {content_.plan ? content_.plan->at(robot, step) : task.start, task.goal};
    }
    [[nodiscard]] std::span<const Point> pathOf(int robot) const override {
        return content_.plan ? content_.plan->paths[robot] : std::span<const Point>();
    }
    [[nodiscard]] bool showsAllPaths() const override { return robots() <= 12; }

private:
    Content content_;
    int length_ = 0;
    std::int64_t sumOfCosts_ = 0;
    std::vector<int> arrivals_; ///< In order.
};

} // namespace wayfront
