#include "ui/modes/fleet/fleet_flows.h"

#include "ui/dialogs/file_dialogs.h"
#include "ui/dialogs/waiting.h"
#include "ui/io/files.h"
#include "ui/io/translation.h"

#include <QFileInfo>
#include <QWidget>

namespace wayfront {

FleetFlows::FleetFlows(Activity& activity, Document& document, Director& director, PlanRunner& plans,
                       const Selection& selection, QWidget& window)
    : QObject(&window),
      activity_(&activity),
      document_(&document),
      director_(&director),
      plans_(&plans),
      selection_(&selection),
      window_(&window) {}

void FleetFlows::replaceRobots(const std::function<Fleet()>& make) {
    Fleet fleet;
    if (waitFor(window_->window(), *activity_, tr("Placing robots"),
                [&](Progress& /*progress*/) { fleet = make(); })) {
        director_->clear();
        document_->edit(tr("Place robots"), [fleet](Project& project) { project.robots = fleet; });
        director_->solve();
    }
}

void FleetFlows::scatter(int count) {
    replaceRobots(
        [map = document_->map(), count, seed = ++seed_] { return scatterRobots(map, count, seed); });
}

void FleetFlows::takeFromScenario(int count) {
    const std::shared_ptr<const OpenScenario> open = document_->scenario();
    const std::vector<FileFilter> filters{{tr("MovingAI scenario"), {"scen", "3dscen"}}};
    const QString path =
        open ? QString() : askOpenPaths(window_, tr("Take robots from a scenario"), filters, false).value(0);
    if (!open && path.isEmpty()) {
        return;
    }
    replaceRobots([&, map = document_->map()] {
        const Scenario scenario =
            open ? open->scenario : aboutFile(path, [&] { return readScenario(readText(path)); });
        scenario.requireFit(map.grid);
        Fleet fleet = robotsOf(scenario, count);
        requireValid(map, fleet);
        return fleet;
    });
}

void FleetFlows::removeAll() {
    document_->edit(tr("Remove robots"), [](Project& project) { project.robots.clear(); });
}

void FleetFlows::openPlan() {
    const QString path =
        askOpenPaths(window_, tr("Open plan"), {{tr("Plan by tick or by robot"), {"txt"}}}, false).value(0);
    const auto file = std::make_shared<PlanFile>();
    const auto read = [&](Progress& /*progress*/) {
        *file = aboutFile(path, [&] { return readPlan(readText(path)); });
    };
    if (path.isEmpty() || !waitFor(window_->window(), *activity_, tr("Opening"), read)) {
        return;
    }
    director_->clear();
    document_->editSetup([](Setup& setup) { setup.fleet.show = FleetShow::Together; });
    // Robots that do not fit this map stay the file's alone, so that its faults can be seen.
    Fleet fitting = file->fleet;
    repairFleet(document_->map(), fitting);
    if (fitting == file->fleet) {
        document_->edit(tr("Place robots"), [fitting](Project& project) { project.robots = fitting; });
    }
    plans_->showFile(file, verbatim(QFileInfo(path).fileName()));
}

void FleetFlows::exportPlan(PlanFormat format) {
    const std::shared_ptr<const FleetPlan> plan = plans_->validPlan(selection_->pane());
    const QString path = askSavePath(window_, tr("Export plan"), document_->baseName() + "-plan",
                                     {{translated(rowOf(planFormatTable(), format).label), {"txt"}}});
    if (!plan || path.isEmpty()) {
        return;
    }
    waitFor(window_->window(), *activity_, tr("Exporting"),
            [&, size = document_->map().grid.size(),
             name = document_->source().name.toStdString()](Progress& progress) {
                aboutFile(path, [&] { writeFile(path, writePlan(format, *plan, size, name), progress); });
            });
}

} // namespace wayfront
