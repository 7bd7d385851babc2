#include "ui/document/document.h"

#include "core/grid/edits.h"
#include "ui/document/change.h"

#include <QFileInfo>

namespace wayfront {
namespace {

void keepValid(Project& project) {
    repairEndpoints(project.map);
    repairFleet(project.map, project.robots);
    const Size size = project.map.grid.size();
    std::erase_if(project.trip.vias, [size](const Stop& via) { return !size.contains(via.cell); });
    for (Stop& via : project.trip.vias) {
        via.cell = nearestStandable(project.map.grid, project.map.rules, via.cell).value_or(via.cell);
    }
    std::erase_if(project.movers, [size](const Mover& mover) { return !size.contains(mover.from); });
    for (Mover& mover : project.movers) {
        if (mover.patrolTo) {
            mover.patrolTo = size.clamp(*mover.patrolTo);
        }
    }
}

bool differsBeyondSetup(const Project& a, const Project& b) {
    return a.map != b.map || a.movers != b.movers || a.robots != b.robots || a.trip != b.trip ||
           a.note != b.note;
}

} // namespace

Document::Document(Activity& activity, Project project) : job_(activity) {
    connect(&job_, &Job::abandoned, this, [this] {
        pending_.pop_front();
        proceed();
    });
    connect(&activity, &Activity::ranOutOfMemory, this, [this] {
        history_.shrinkTo(UndoStack::kBudget / 8); // So that there is room to save.
        if (!job_.isBusy()) {
            proceed();
        }
    });
    replace(std::move(project), {});
}

std::shared_ptr<const OpenScenario> Document::scenario() const {
    return scenario_ && !home_ && !history_.hasReplacedMap() &&
                   map().grid.size() == scenario_->map.grid.size()
               ? scenario_
               : nullptr;
}

bool Document::isModified() const {
    // Trying out planners on a map that has no file is not work to be asked about.
    const bool setupChanged =
        source_.savesBack && (setup().panes != savedSetup_.panes || setup().drive != savedSetup_.drive ||
                              setup().fleet != savedSetup_.fleet);
    const bool isEdited =
        home_ ? !home_->history.isClean() : uncommittedFrom_ || isEditing() || !history_.isClean();
    return source_.isUnsaved || isEdited || setupChanged;
}

QString Document::baseName() const {
    return source_.path.isEmpty() ? "map" : QFileInfo(source_.path).completeBaseName();
}

void Document::replace(Project project, Source source, std::optional<Scenario> scenario) {
    keepValid(project);
    scenario_ = scenario ? std::make_shared<const OpenScenario>(std::move(*scenario), project.map) : nullptr;
    job_.stop();
    pending_.clear();
    project_ = std::move(project);
    source_ = std::move(source);
    savedSetup_ = project_.setup;
    uncommittedFrom_.reset();
    history_ = {};
    home_.reset();
    Q_EMIT replaced();
    Q_EMIT mapChanged();
    Q_EMIT setupChanged();
    Q_EMIT stateChanged();
}

void Document::visit(Project guest) {
    keepValid(guest);
    commit();
    if (!home_) {
        home_.emplace(project_, std::move(history_));
    }
    swapIn(std::move(guest), {});
}

void Document::endVisit() {
    if (std::optional<Home> home = std::exchange(home_, std::nullopt)) {
        swapIn(std::move(home->project), std::move(home->history));
    }
}

void Document::swapIn(Project project, UndoStack history) {
    job_.stop();
    pending_.clear();
    uncommittedFrom_.reset();
    project.setup = project_.setup;
    project_ = std::move(project);
    history_ = std::move(history);
    Q_EMIT visitChanged();
    Q_EMIT mapChanged();
    Q_EMIT stateChanged();
}

Project Document::ownProject() const {
    Project own = home_ ? home_->project : project_;
    own.setup = project_.setup;
    return own;
}

void Document::markSaved(const QString& path, std::optional<std::uint32_t> checksum) {
    commit();
    source_ = {QFileInfo(path).fileName(), path, true, false, checksum, source_.unkept};
    savedSetup_ = project_.setup;
    (home_ ? home_->history : history_).setClean();
    Q_EMIT stateChanged();
}

void Document::apply(const QString& label, const Edit& edit) {
    Project edited = project_;
    edit(edited);
    keepValid(edited);
    if (!differsBeyondSetup(edited, project_)) {
        return;
    }
    std::swap(project_, edited);
    if (!uncommittedFrom_) {
        uncommittedFrom_ = std::move(edited);
        uncommittedLabel_ = label;
    }
    Q_EMIT mapChanged();
}

void Document::record(bool replacesMap) {
    if (uncommittedFrom_) {
        if (differsBeyondSetup(*uncommittedFrom_, project_)) {
            history_.push({uncommittedLabel_, Change(*uncommittedFrom_, project_), replacesMap});
        }
        uncommittedFrom_.reset();
        Q_EMIT stateChanged();
    }
}

void Document::change(const QString& label, const Edit& edit) {
    if (!isEditing()) {
        apply(label, edit);
        return;
    }
    if (!pending_.back().isUncommitted) {
        pending_.push_back({.label = label, .isUncommitted = true});
    }
    pending_.back().quick.push_back(edit);
}

void Document::commit() {
    if (isEditing()) {
        pending_.back().isUncommitted = false;
    } else {
        record();
    }
}

void Document::revert() {
    if (isEditing() && pending_.back().isUncommitted) {
        pending_.pop_back();
    } else if (uncommittedFrom_) {
        uncommittedFrom_->setup = project_.setup;
        project_ = *std::exchange(uncommittedFrom_, std::nullopt);
        Q_EMIT mapChanged();
        Q_EMIT stateChanged();
    }
}

void Document::edit(const QString& label, const Edit& edit) {
    commit();
    change(label, edit);
    commit();
}

void Document::editInBackground(const QString& label, const Edit& edit) {
    enqueue({label, [edit](Project& project, Progress& /*progress*/) { edit(project); }});
}

void Document::replaceMap(const QString& label, const MapMaker& make, std::function<void()> landed) {
    if (isEditing() && pending_.back().replacesMap) {
        dropNewest();
    }
    enqueue({label, [make](Project& project, Progress& progress) { project = {make(project.map, progress)}; },
             std::move(landed), true});
}

void Document::enqueue(Pending slow) {
    constexpr std::chrono::milliseconds kPatience(20);
    commit();
    pending_.push_back(std::move(slow));
    if (!job_.isBusy()) {
        proceed();
    }
    job_.deliverWithin(kPatience);
}

void Document::proceed() {
    while (isEditing() && !pending_.front().slow) {
        const Pending stroke = std::move(pending_.front());
        pending_.pop_front();
        for (const Edit& edit : stroke.quick) {
            apply(stroke.label, edit);
        }
        if (!stroke.isUncommitted) {
            record();
        }
    }
    if (isEditing()) {
        job_.start(
            pending_.front().label,
            [snapshot = project_, edit = pending_.front().slow](Progress& progress) {
                Project edited = snapshot;
                edit(edited, progress);
                keepValid(edited);
                return edited;
            },
            [this](Project edited) { land(std::move(edited)); });
    }
    Q_EMIT stateChanged();
}

void Document::land(Project edited) {
    const Pending done = std::move(pending_.front());
    pending_.pop_front();
    edited.setup = project_.setup;
    if (done.replacesMap) {
        Q_EMIT mapReplaced();
    }
    apply(done.label, [&edited](Project& project) { project = std::move(edited); });
    record(done.replacesMap);
    if (done.landed) {
        done.landed();
    }
    proceed();
}

void Document::dropNewest() {
    pending_.pop_back();
    if (!isEditing()) {
        job_.stop();
    }
}

void Document::undo() {
    if (isEditing()) {
        dropNewest();
    } else if (commit(); history_.canUndo()) {
        history_.undo(project_);
        Q_EMIT mapChanged();
    }
    Q_EMIT stateChanged();
}

void Document::redo() {
    if (commit(); history_.canRedo() && !isEditing()) {
        history_.redo(project_);
        Q_EMIT mapChanged();
        Q_EMIT stateChanged();
    }
}

void Document::editSetup(const std::function<void(Setup&)>& edit) {
    const Setup before = project_.setup;
    edit(project_.setup);
    if (project_.setup != before) {
        Q_EMIT setupChanged();
        Q_EMIT stateChanged();
    }
}

} // namespace wayfront
