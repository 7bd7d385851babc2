#pragma once

#include "ui/document/job.h"
#include "ui/document/undo_stack.h"
#include "ui/io/map_formats.h"

#include <deque>

namespace wayfront {

/// A scenario, and the map that it was opened with.
struct OpenScenario {
    Scenario scenario;
    Map map;
};

/// The open project, its undo history and its file. Its map always has two endpoints that one can
/// stand on. The set-up is saved with it, but is not part of the history.
///
/// Edits land in the order in which they are asked for: one waits for any slow one before it, so
/// none may refer to its caller's locals. One that throws leaves the project as it was.
class Document : public QObject {
    Q_OBJECT

public:
    using Edit = std::function<void(Project&)>;
    using MapMaker = std::function<Map(const Map& old, Progress&)>;

    /// Where a project came from.
    struct Source {
        QString name;
        QString path{};         ///< Empty if it has no file.
        bool savesBack = false; ///< Whether Save may write to `path` without asking.
        bool isUnsaved = false;
        std::optional<std::uint32_t> checksum{}; ///< Of the file as it was read or written.
        Unkept unkept{};
        Text remark{}; ///< On how it was read.
    };

    Document(Activity& activity, Project project);

    [[nodiscard]] const Project& project() const { return project_; }
    [[nodiscard]] const Map& map() const { return project_.map; }
    [[nodiscard]] const Setup& setup() const { return project_.setup; }
    [[nodiscard]] const Source& source() const { return source_; }
    [[nodiscard]] const UndoStack& history() const { return history_; }
    /// Null unless the map is still the one that a scenario was opened with, edited or not.
    [[nodiscard]] std::shared_ptr<const OpenScenario> scenario() const;
    [[nodiscard]] bool isModified() const;
    /// Whether a slow edit has yet to land.
    [[nodiscard]] bool isEditing() const { return !pending_.empty(); }
    /// To suggest for files that are made from it.
    [[nodiscard]] QString baseName() const;

    /// Sets the user's project and its history aside, and shows `guest` to be looked at and edited in their
    /// place
    /// until endVisit() or replace(). The set-up stays. No slow edit may be pending.
    void visit(Project guest);
    void endVisit();
    [[nodiscard]] bool isVisiting() const { return home_.has_value(); }
    /// What Save writes, and isModified() is about: never a guest.
    [[nodiscard]] Project ownProject() const;

    /// Starts afresh, with no history.
    void replace(Project project, Source source, std::optional<Scenario> scenario = {});
    void markSaved(const QString& path, std::optional<std::uint32_t> checksum);

    /// All changes up to commit() become one entry in the history.
    void change(const QString& label, const Edit& edit);
    void commit();
    /// Takes back the changes since the last commit().
    void revert();
    /// One change as an entry of its own.
    void edit(const QString& label, const Edit& edit);
    /// The same, on another thread, for an edit that may be slow.
    void editInBackground(const QString& label, const Edit& edit);
    /// A slow edit that puts another map, with no note, moving obstacles or robots, in this one's place, and
    /// then calls `landed`. It supersedes one that is last in line.
    void replaceMap(const QString& label, const MapMaker& make, std::function<void()> landed = {});
    void undo();
    void redo();

    void editSetup(const std::function<void(Setup&)>& edit);

Q_SIGNALS:
    /// Comes before the mapChanged() and setupChanged() of a replace().
    void replaced();
    /// Comes before the mapChanged() of a replaceMap().
    void mapReplaced();
    /// Comes before the mapChanged() of a visit() or an endVisit().
    void visitChanged();
    void mapChanged();
    void setupChanged();
    /// Its name, its history or isModified() may have changed.
    void stateChanged();

private:
    /// A slow edit, or else the quick ones of a stroke that waits behind one.
    struct Pending {
        QString label;
        std::function<void(Project&, Progress&)> slow{};
        std::function<void()> landed{};
        bool replacesMap = false;
        std::vector<Edit> quick{};
        bool isUncommitted = false;
    };

    struct Home {
        Project project;
        UndoStack history;
    };

    void swapIn(Project project, UndoStack history);
    void apply(const QString& label, const Edit& edit);
    void record(bool replacesMap = false);
    void enqueue(Pending slow);
    void proceed();
    void land(Project edited);
    void dropNewest();

    Project project_;
    std::optional<Project> uncommittedFrom_;
    QString uncommittedLabel_;
    Source source_;
    std::shared_ptr<const OpenScenario> scenario_;
    Setup savedSetup_;
    UndoStack history_;
    std::optional<Home> home_;
    std::deque<Pending> pending_; ///< The first is slow, and under way.
    Job job_;
};

} // namespace wayfront
