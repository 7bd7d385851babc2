#pragma once

#include "ui/modes/fleet/fleet_panes.h"
#include "ui/modes/fleet/fleet_runner.h"

#include <QTimer>

#include <mutex>

namespace wayfront {

/// Plans on another thread, and shows each better plan as it comes. A cancel keeps the best so far.
class PlanRunner final : public FleetRunner {
    Q_OBJECT

public:
    /// The sum of costs after so many seconds.
    using History = std::vector<std::pair<double, std::int64_t>>;

    PlanRunner(Activity& activity, const Document& document, Player& player, Selection& selection);

    /// Or else just the set-up's. Takes effect with the next start or refresh.
    void useAllSolvers(bool all) { usesAllSolvers_ = all; }
    [[nodiscard]] bool usesAllSolvers() const { return usesAllSolvers_; }

    /// Shows a plan from a file at its first fault, until the robots or the set-up change.
    void showFile(std::shared_ptr<const PlanFile> file, const Text& name);
    /// Null unless the pane shows one that is valid.
    [[nodiscard]] std::shared_ptr<const FleetPlan> validPlan(int pane) const;

    // Of the first pane's solver.
    [[nodiscard]] const History& history() const { return history_; }
    [[nodiscard]] std::int64_t lowerBound() const { return lowerBound_; }

    [[nodiscard]] Films stills() const override;
    void start(bool playing, int tick) override;
    void refresh() override;
    void stop() override;

Q_SIGNALS:
    void historyChanged();

private:
    /// What the worker has made and the window has yet to take.
    struct Outbox {
        std::mutex mutex;
        FleetFilms films;
        History history{};
        std::int64_t lowerBound = 0;
    };

    [[nodiscard]] std::vector<FleetPane> wantedPanes() const;
    void plan();
    void collect();
    void finish();

    Map map_;
    Fleet fleet_;
    std::vector<FleetPane> panes_;
    std::shared_ptr<const PlanFile> file_;
    Text fileName_;
    std::shared_ptr<Outbox> outbox_;
    History history_;
    std::int64_t lowerBound_ = 0;
    int tick_ = 0; ///< Where to go on the timeline once there is one.
    bool playsWhenDone_ = false;
    bool usesAllSolvers_ = false;
    QTimer poll_;
    Job job_;
};

} // namespace wayfront
