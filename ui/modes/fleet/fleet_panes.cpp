#include "ui/modes/fleet/fleet_panes.h"

#include "ui/modes/fleet/plan_film.h"
#include "ui/modes/fleet/story_film.h"

namespace wayfront {

namespace {

constexpr std::size_t kMostFaults = 100000;

void checkAlone(PlanFilm::Content& content, const Map& map) {
    content.faults = findFaults(map, content.fleet, *content.plan, kMostFaults);
    if (content.faults.empty()) {
        content.status = wayfront::Text::tr("Valid: no robots collide");
        return;
    }
    const Text count = Text::verbatim(std::to_string(content.faults.size()) +
                                      (content.faults.size() == kMostFaults ? "+" : ""));
    content.status = wayfront::Text::tr("Faults: %1. The first: %2")
                         .arg(count)
                         .arg(content.faults.front().text(content.size));
}

} // namespace

Text FleetPane::title() const {
    return setup.show == FleetShow::Together ? rowOf(fleetSolverTable(), setup.solver).label
                                             : rowOf(fleetShowTable(), setup.show).label;
}

void fillPane(const FleetPane& pane, const Map& map, const Fleet& fleet, const Progress& progress,
              const FilmTaker& take) {
    constexpr int kMostStorySteps = 300;
    PlanFilm::Content content{pane.title(), {}, map.grid.size(), fleet};
    const auto takeResult = [&](const FleetResult& result) {
        content.status = result.summary();
        content.plan = result.plan;
        take(std::make_shared<PlanFilm>(content), &result);
    };
    try {
        if (pane.setup.show == FleetShow::Alone) {
            content.plan = std::make_shared<const FleetPlan>(planEachAlone(map, fleet, progress));
            checkAlone(content, map);
            take(std::make_shared<PlanFilm>(content), nullptr);
        } else if (pane.setup.show == FleetShow::CbsSteps) {
            const auto steps = std::make_shared<const std::vector<CbsStep>>(
                storyOfCbs(map, fleet, kMostStorySteps, progress));
            steps->empty() ? takeResult({.reason = Text::tr("CBS has no step to show")})
                           : take(std::make_shared<StoryFilm>(content.size, steps), nullptr);
        } else {
            FleetOptions options{pane.setup.solver};
            options.secondsToImprove = pane.setup.seconds;
            options.secondsToSolve =
                std::max(options.secondsToImprove, pane.isCompared ? 0 : options.secondsToSolve);
            const FleetResult result = planFleet(map, fleet, options, progress, takeResult);
            progress.check();
            if (!result.plan) {
                takeResult(result);
            }
        }
    } catch (const InputError& refusal) {
        content.status = Text::tr("Cannot run: %1").arg(refusal.text());
        take(std::make_shared<PlanFilm>(content), nullptr);
    }
}

std::shared_ptr<FleetFilm> filmOfFile(const PlanFile& file, const Text& name, const Map& map) {
    PlanFilm::Content content{
        name, {}, map.grid.size(), file.fleet, std::make_shared<const FleetPlan>(file.plan)};
    checkAlone(content, map);
    return std::make_shared<PlanFilm>(std::move(content));
}

} // namespace wayfront
