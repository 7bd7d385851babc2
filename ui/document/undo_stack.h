#pragma once

#include "ui/document/change.h"

#include <QString>

#include <deque>

namespace wayfront {

/// Changes that can be undone and redone, within a bound on their memory. QUndoStack can bound only
/// their number, and cannot drop its oldest.
class UndoStack {
public:
    static constexpr std::size_t kBudget = std::size_t{256} << 20;

    struct Entry {
        QString label;
        Change change;
        bool replacesMap = false;
    };

    /// For a change that has been made. Drops what could be redone, and the oldest past the budget.
    void push(Entry entry);
    /// Both do nothing if there is nothing to do.
    void undo(Project& project);
    void redo(Project& project);
    /// Drops the oldest entries until the rest fit in `bytes`, but never the last one made.
    void shrinkTo(std::size_t bytes);
    void setClean() { clean_ = done_; }

    [[nodiscard]] bool isClean() const { return clean_ == done_; }
    [[nodiscard]] bool canUndo() const { return done_ > 0; }
    [[nodiscard]] bool canRedo() const { return done_ < count(); }
    [[nodiscard]] QString undoText() const { return canUndo() ? entries_[done_ - 1].label : QString(); }
    [[nodiscard]] QString redoText() const { return canRedo() ? entries_[done_].label : QString(); }
    [[nodiscard]] int count() const { return static_cast<int>(entries_.size()); }
    [[nodiscard]] std::size_t bytes() const { return bytes_; }
    /// Whether an entry that is in effect, kept or not, has put another map in the first one's place.
    [[nodiscard]] bool hasReplacedMap() const { return replacements_ > 0; }

private:
    void apply(Entry& entry, Project& project, int direction);

    std::deque<Entry> entries_;
    std::size_t bytes_ = 0;
    int done_ = 0;
    int clean_ = 0; ///< Negative once that state is out of reach.
    int replacements_ = 0;
};

} // namespace wayfront
