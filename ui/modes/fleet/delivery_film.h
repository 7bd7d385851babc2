#pragma once

#include "ui/modes/fleet/fleet_film.h"

#include <deque>

namespace wayfront {

/// Robots that keep going. It grows as they do, and past its budget forgets its earliest ticks.
class DeliveryFilm final : public FleetFilm {
public:
    struct Tick {
        std::shared_ptr<const Fleet> robots; ///< Where each is, and where it is going.
        std::int64_t deliveries = 0;         ///< So far.
    };

    /// The first of the ticks has the number `first`.
    DeliveryFilm(Size size, const std::deque<Tick>& ticks, int first = 0);

    void append(Tick tick);
    /// Drops the ticks after the one that is shown.
    void cutShort() { ticks_.resize(step() - first_ + 1); }
    [[nodiscard]] const Tick& now() const { return ticks_[step() - first_]; }
    [[nodiscard]] const Tick& last() const { return ticks_.back(); }
    [[nodiscard]] Text status() const override;

    [[nodiscard]] Maker remaker() const override {
        return makerWithLook<DeliveryFilm>(size(), ticks_, first_);
    }
    [[nodiscard]] int firstStep() const override { return first_; }
    [[nodiscard]] int length() const override { return first_ + static_cast<int>(ticks_.size()) - 1; }
    [[nodiscard]] Text caption() const override;

protected:
    [[nodiscard]] int robots() const override { return static_cast<int>(ticks_.front().robots->size()); }
    [[nodiscard]] Robot stateOf(int robot, int step) const override {
        return (*ticks_[step - first_].robots)[robot];
    }

private:
    std::deque<Tick> ticks_;
    int first_;
};

} // namespace wayfront
