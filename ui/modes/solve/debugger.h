#pragma once

#include "ui/modes/solve/search_runner.h"
#include "ui/playback/selection.h"

namespace wayfront {

/// Takes the player to the steps of a search that matter: at breakpoints, at a cell, at the next f.
class Debugger : public QObject {
    Q_OBJECT

public:
    Debugger(Activity& activity, const SearchRunner& searches, const Selection& selection, Player& player);

    /// Goes to the next step that expands the selection's cell, or else to the first.
    void runToCell();
    void runToNextKey();

Q_SIGNALS:
    /// runToCell() had no cell, or one that is never expanded.
    void missedCell();

private:
    void updateStops();
    /// Gives `done` the steps, in order, at which any of the runs expands any of the cells.
    static void findSteps(Job& job, Runs runs, std::vector<Point> cells,
                          const std::function<void(std::vector<int>)>& done);

    const SearchRunner* searches_;
    const Selection* selection_;
    Player* player_;
    Job findingStops_;
    Job findingCell_;
};

} // namespace wayfront
