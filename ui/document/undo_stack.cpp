#include "ui/document/undo_stack.h"

namespace wayfront {

void UndoStack::push(Entry entry) {
    for (; canRedo(); entries_.pop_back()) {
        bytes_ -= entries_.back().change.bytes();
    }
    clean_ = clean_ > done_ ? -1 : clean_;
    const Entry& pushed = entries_.emplace_back(std::move(entry));
    bytes_ += pushed.change.bytes();
    replacements_ += static_cast<int>(pushed.replacesMap);
    ++done_;
    shrinkTo(kBudget);
}

void UndoStack::shrinkTo(std::size_t bytes) {
    for (; bytes_ > bytes && done_ > 1; entries_.pop_front()) {
        bytes_ -= entries_.front().change.bytes();
        --done_;
        --clean_;
    }
}

void UndoStack::apply(Entry& entry, Project& project, int direction) {
    const std::size_t before = entry.change.bytes();
    entry.change.applyTo(project);
    bytes_ += entry.change.bytes() - before;
    replacements_ += direction * static_cast<int>(entry.replacesMap);
    done_ += direction;
}

void UndoStack::undo(Project& project) {
    if (canUndo()) {
        apply(entries_[done_ - 1], project, -1);
    }
}

void UndoStack::redo(Project& project) {
    if (canRedo()) {
        apply(entries_[done_], project, 1);
    }
}

} // namespace wayfront
