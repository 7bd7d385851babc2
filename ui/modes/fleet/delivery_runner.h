#pragma once

#include "core/fleet/deliveries.h"
#include "ui/modes/fleet/delivery_film.h"
#include "ui/modes/fleet/fleet_runner.h"

namespace wayfront {

/// Keeps robots going on another thread, just ahead of the player. After an edit of the map they go on from
/// the tick that is shown.
class DeliveryRunner final : public FleetRunner {
    Q_OBJECT

public:
    DeliveryRunner(Activity& activity, const Document& document, Player& player, Selection& selection);

    [[nodiscard]] Films stills() const override { return {still(title())}; }
    void start(bool playing, int tick) override;
    void refresh() override;
    void stop() override;

private:
    [[nodiscard]] static Text title() { return rowOf(fleetShowTable(), FleetShow::KeepGoing).label; }
    void extend();

    Map map_;
    Fleet fleet_;
    std::shared_ptr<DeliveryFilm> film_;
    std::shared_ptr<std::optional<Deliveries>>
        deliveries_; ///< The job's. Empty until it is made from the film's last tick.
    int wanted_ = 0;
    Job job_;
};

} // namespace wayfront
