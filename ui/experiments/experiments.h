#pragma once

#include "core/study/experiment.h"
#include "ui/document/job.h"

namespace wayfront {

/// The experiment that is being set up or run, and the last one's results. It outlives its dialog.
class Experiments : public QObject {
    Q_OBJECT

public:
    /// As the form has it.
    struct Plan {
        std::vector<std::pair<SearchOptions, bool>> planners; ///< On offer, and whether ticked.
        enum class Source : std::uint8_t { Generated, Scenario, OpenMap };
        Source source = Source::Generated;
        HeuristicKind heuristic = HeuristicKind::Auto; ///< For the planners that take one and have none.
        MazeOptions maze;
        QString sides;
        int count = kUsualTrials;
        Moves moves = Moves::Four;
    };
    struct Results {
        Trials trials;
        std::vector<SearchOptions> planners;
        std::vector<ExperimentRow> rows;
    };

    explicit Experiments(Activity& activity);

    void run(const Trials& trials, const std::vector<SearchOptions>& planners);
    [[nodiscard]] Job& job() { return job_; }
    [[nodiscard]] const Results& results() const { return results_; }

    Plan plan;
    bool isOpen = false;

Q_SIGNALS:
    void finished();

private:
    Results results_;
    Job job_;
};

} // namespace wayfront
