#pragma once

#include "ui/modes/fleet/plan_runner.h"
#include "ui/playback/director.h"

namespace wayfront {

/// The commands that bring robots and plans in and out, with their dialogues.
class FleetFlows : public QObject {
    Q_OBJECT

public:
    FleetFlows(Activity& activity, Document& document, Director& director, PlanRunner& plans,
               const Selection& selection, QWidget& window);

    // These replace the robots, as one undo entry, and then run.
    void scatter(int count);
    /// From the scenario that the map was opened with, or else from one that the user picks.
    void takeFromScenario(int count);
    void removeAll();

    void openPlan();
    [[nodiscard]] bool hasPlan() const { return plans_->validPlan(selection_->pane()) != nullptr; }
    void exportPlan(PlanFormat format);

private:
    /// `make` runs on another thread.
    void replaceRobots(const std::function<Fleet()>& make);

    Activity* activity_;
    Document* document_;
    Director* director_;
    PlanRunner* plans_;
    const Selection* selection_;
    QWidget* window_;
    std::uint64_t seed_ = 0;
};

} // namespace wayfront
