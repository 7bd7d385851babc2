#pragma once

#include "core/formats/project.h"
#include "ui/document/job.h"

#include <QUndoStack>

#include <deque>

namespace wayfront {

/// The open project, its undo history and its file. Its map always has two endpoints that one can
/// stand on. The set-up is saved with it, but is not part of the history.
class Document : public QObject {
    Q_OBJECT

public:
    using Edit = std::function<void(Project&)>;

    /// Where a project came from.
    struct Source {
        QString name;
        QString path{};         ///< Empty if it has no file.
        bool savesBack = false; ///< Whether Save may write to `path` without asking.
        bool isUnsaved = false;
    };

    Document(Activity& activity, Project project);

    [[nodiscard]] const Project& project() const { return project_; }
    [[nodiscard]] const Map& map() const { return project_.map; }
    [[nodiscard]] const Setup& setup() const { return project_.setup; }
    [[nodiscard]] const Source& source() const { return source_; }
    [[nodiscard]] const QUndoStack& history() const { return history_; }
    [[nodiscard]] bool isModified() const;
    /// Whether an editInBackground() has yet to land.
    [[nodiscard]] bool isEditing() const { return !slowEdits_.empty(); }
    /// To suggest for files that are made from it.
    [[nodiscard]] QString baseName() const;

    /// Starts afresh, with no history.
    void replace(Project project, Source source);
    void markSaved(const QString& path);

    /// Applies at once. All changes up to commit() become one entry in the history.
    void change(const QString& label, const Edit& edit);
    void commit();
    /// Takes back the changes since the last commit().
    void revert();

    /// One change as an entry of its own.
    void edit(const QString& label, const Edit& edit);
    /// The same, for an edit that may be slow. Such edits run in turn on another thread, each
    /// perhaps more than once.
    void editInBackground(const QString& label, const Edit& edit);

    /// One entry that puts another map, with no note or moving obstacles, in this one's place.
    void replaceMap(const QString& label, Map map);

    void undo();
    void redo();

    void editSetup(const std::function<void(Setup&)>& edit);

Q_SIGNALS:
    /// Comes before the mapChanged() and setupChanged() of a replace().
    void replaced();
    void mapChanged();
    void setupChanged();
    /// Its name, its history or isModified() may have changed.
    void stateChanged();

private:
    class Entry;

    struct SlowEdit {
        QString label;
        Edit edit;
    };

    void startSlowEdit();
    void dropSlowEdits();
    void announceMap();

    Project project_;
    std::optional<Project> uncommittedFrom_;
    QString uncommittedLabel_;
    Source source_;
    Setup savedSetup_;
    QUndoStack history_;
    int revision_ = 0;
    std::deque<SlowEdit> slowEdits_; ///< The first is under way.
    Job job_;
};

} // namespace wayfront
