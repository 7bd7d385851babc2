#pragma once

#include "core/grid/cost.h"
#include "core/grid/layout.h"

#include <queue>

#include <vector>

namespace wayfront {

/// A cell on the open list. A cell that is improved is pushed again, and its old entry is skipped.
///
/// A queue has clear(), push(Entry) and pop(Entry&), which returns false if it is empty. Every
/// queue takes the lowest key first and breaks ties by tieOrder().
struct Entry {
    Cost key;
    Cell cell;
    std::int32_t tag; ///< On the way in, which part of a TwoFronts or RiseQueue. Others may overwrite it.
};

/// Among equal keys, the lowest order goes first. Entries that did not raise the key of the cell
/// that found them come first, newest first: they carry on the line just followed, so they are the
/// deepest. The rest come in order of arrival. `serial` counts the pushes from 1.
constexpr std::int32_t tieOrder(Cost key, Cost finderKey, std::int32_t serial) {
    return key <= finderKey ? -serial : serial;
}

/// For entries whose tag is their tieOrder().
struct GoesLater {
    constexpr bool operator()(const Entry& a, const Entry& b) const {
        return a.key + static_cast<Cost>(a.tag > b.tag) > b.key;
    }
};

/// A binary heap of such entries.
class EntryHeap : public std::priority_queue<Entry, std::vector<Entry>, GoesLater> {
public:
    void clear() { c.clear(); }

    [[gnu::noinline]] void push(Entry entry) { priority_queue::push(entry); }

    /// The heap is not empty.
    Entry take() {
        const Entry first = top();
        pop();
        return first;
    }
};

/// Stamps entries with their tieOrder(), for the queues that compare them.
class TieStamper {
public:
    [[nodiscard]] Entry stamped(Entry entry) {
        return {entry.key, entry.cell, tieOrder(entry.key, lastKey_, ++serial_)};
    }
    void taken(const Entry& entry) { lastKey_ = entry.key; }

private:
    Cost lastKey_ = 0;
    std::int32_t serial_ = 0;
};

} // namespace wayfront
