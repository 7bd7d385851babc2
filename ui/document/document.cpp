#include "ui/document/document.h"

#include "core/grid/edits.h"
#include "ui/document/change.h"

#include <QFileInfo>

namespace wayfront {
namespace {

void keepValid(Project& project) {
    settleEndpoints(project.map);
    const Size size = project.map.grid.size();
    std::erase_if(project.movers, [size](const Mover& mover) { return !size.contains(mover.from); });
    for (Mover& mover : project.movers) {
        if (mover.patrolTo) {
            mover.patrolTo = size.clamp(*mover.patrolTo);
        }
    }
}

bool differsBeyondSetup(const Project& a, const Project& b) {
    return a.map != b.map || a.movers != b.movers || a.note != b.note;
}

} // namespace

class Document::Entry : public QUndoCommand {
public:
    Entry(const QString& label, Document& document, const Project& before)
        : QUndoCommand(label), document_(&document), change_(before, document.project_) {}

    void undo() override {
        change_.applyTo(document_->project_);
        document_->announceMap();
    }

    void redo() override {
        // The stack calls this on push, when the change has already been made.
        if (std::exchange(isPushed_, true)) {
            undo();
        }
    }

private:
    Document* document_;
    Change change_;
    bool isPushed_ = false;
};

Document::Document(Activity& activity, Project project) : job_(activity) {
    connect(&job_, &Job::abandoned, this, &Document::dropSlowEdits);
    replace(std::move(project), {});
}

bool Document::isModified() const {
    // Trying out planners on a map that has no file is not work to be asked about.
    const bool setupChanged =
        source_.savesBack && (setup().panes != savedSetup_.panes || setup().drive != savedSetup_.drive);
    return source_.isUnsaved || uncommittedFrom_ || isEditing() || !history_.isClean() || setupChanged;
}

QString Document::baseName() const {
    return source_.path.isEmpty() ? "map" : QFileInfo(source_.path).completeBaseName();
}

void Document::announceMap() {
    ++revision_;
    Q_EMIT mapChanged();
}

void Document::replace(Project project, Source source) {
    dropSlowEdits();
    keepValid(project);
    project_ = std::move(project);
    source_ = std::move(source);
    savedSetup_ = project_.setup;
    uncommittedFrom_.reset();
    history_.clear();
    Q_EMIT replaced();
    announceMap();
    Q_EMIT setupChanged();
    Q_EMIT stateChanged();
}

void Document::markSaved(const QString& path) {
    commit();
    source_ = {QFileInfo(path).fileName(), path, true};
    savedSetup_ = project_.setup;
    history_.setClean();
    Q_EMIT stateChanged();
}

void Document::change(const QString& label, const Edit& edit) {
    Project before = project_;
    edit(project_);
    keepValid(project_);
    if (!differsBeyondSetup(before, project_)) {
        return;
    }
    if (!uncommittedFrom_) {
        uncommittedFrom_ = std::move(before);
        uncommittedLabel_ = label;
    }
    announceMap();
}

void Document::commit() {
    if (const std::optional<Project> before = std::exchange(uncommittedFrom_, std::nullopt)) {
        if (differsBeyondSetup(*before, project_)) {
            history_.push(new Entry(uncommittedLabel_, *this, *before));
        }
        Q_EMIT stateChanged();
    }
}

void Document::revert() {
    if (const std::optional<Project> before = std::exchange(uncommittedFrom_, std::nullopt)) {
        Change(*before, project_).applyTo(project_);
        announceMap();
        Q_EMIT stateChanged();
    }
}

void Document::edit(const QString& label, const Edit& edit) {
    commit();
    change(label, edit);
    commit();
}

void Document::editInBackground(const QString& label, const Edit& edit) {
    constexpr std::chrono::milliseconds kPatience(20);
    slowEdits_.push_back({label, edit});
    if (slowEdits_.size() == 1) {
        startSlowEdit();
    }
    job_.settle(kPatience);
    Q_EMIT stateChanged();
}

void Document::startSlowEdit() {
    job_.start(
        slowEdits_.front().label,
        [snapshot = project_, edit = slowEdits_.front().edit](Progress& /*progress*/) {
            Project edited = snapshot;
            edit(edited);
            keepValid(edited);
            return edited;
        },
        [this, revision = revision_](Project edited) {
            if (revision == revision_) {
                const QString label = slowEdits_.front().label;
                slowEdits_.pop_front();
                edited.setup = project_.setup;
                edit(label, [&](Project& project) { project = std::move(edited); });
                Q_EMIT stateChanged();
            }
            if (isEditing()) {
                startSlowEdit();
            }
        });
}

void Document::dropSlowEdits() {
    job_.stop();
    if (!std::exchange(slowEdits_, {}).empty()) {
        Q_EMIT stateChanged();
    }
}

void Document::replaceMap(const QString& label, Map map) {
    dropSlowEdits();
    edit(label, [&](Project& project) { project = {.map = std::move(map), .setup = project.setup}; });
}

void Document::undo() {
    if (isEditing()) { // The newest edit is one that has yet to land.
        slowEdits_.pop_back();
        if (!isEditing()) {
            job_.stop();
        }
    } else {
        commit();
        history_.undo();
    }
    Q_EMIT stateChanged();
}

void Document::redo() {
    commit();
    history_.redo();
    Q_EMIT stateChanged();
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
