#include "ui/experiments/experiments.h"

namespace wayfront {

Experiments::Experiments(Activity& activity) : job_(activity) {
    plan.maze.generator = generatorTable().front().id;
    for (const int side : kUsualSides) {
        plan.sides += (plan.sides.isEmpty() ? "" : ", ") + QString::number(side);
    }
}

void Experiments::run(const Trials& trials, const std::vector<SearchOptions>& planners) {
    job_.start(
        tr("Experimenting"),
        [trials, planners](Progress& progress) {
            return Results{trials, planners,
                           runExperiment(trials, planners, defaultExperimentThreads(), progress)};
        },
        [this](Results results) {
            results_ = std::move(results);
            Q_EMIT finished();
        });
}

} // namespace wayfront
