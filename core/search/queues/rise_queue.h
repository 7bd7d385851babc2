#pragma once

#include "core/search/queues/entry.h"
#include "core/search/queues/flat_deque.h"

#include <array>

namespace wayfront {

/// The open list for searches in which a pushed key is the last popped key plus one of a few fixed
/// amounts. Entries that rose by the same amount arrive already sorted, so a plain queue for each
/// amount, and a stack for no rise, replace the heap.
///
/// An entry's tag says which: 0 for no rise and for the first entry, and then from 1 to kAmounts for
/// the amounts, largest first.
template <std::size_t kAmounts>
class RiseQueue {
public:
    void clear() {
        level_.clear();
        for (auto& queue : queues_) {
            queue.clear();
            queue.vacancy().key = kInfiniteCost;
        }
        current_ = queues_.data();
        key_ = -1;
    }

    void push(Entry entry) {
        if (entry.tag == 0) {
            level_.push(entry);
            return;
        }
        FlatDeque<Entry>& queue = queues_[kAmounts == 1 ? 0 : static_cast<std::size_t>(entry.tag) - 1];
        queue.push(entry);
        queue.vacancy().key = kInfiniteCost;
    }

    bool pop(Entry& entry) {
        if (!level_.empty()) {
            entry = level_.popNewest();
            return true;
        }
        // Equal keys come in runs, so the other queues seldom need a look.
        FlatDeque<Entry>* best = kAmounts > 2 ? current_ : queues_.data();
        if (kAmounts <= 2 || best->oldest().key != key_) {
            best = queues_.data();
            Cost lowest = best->oldest().key;
            // A tie goes to the larger rise, which was pushed earlier.
            for (std::size_t queue = 1; queue < kAmounts; ++queue) {
                const Cost key = queues_[queue].oldest().key;
                best = key < lowest ? &queues_[queue] : best;
                lowest = std::min(lowest, key);
            }
            if (lowest == kInfiniteCost) {
                return false;
            }
            current_ = best;
            key_ = lowest;
        }
        entry = best->popOldest();
        return true;
    }

private:
    FlatDeque<Entry> level_;
    std::array<FlatDeque<Entry>, kAmounts> queues_;
    FlatDeque<Entry>* current_ = nullptr; ///< Where the last entry with key_ came from.
    Cost key_ = -1;
};

} // namespace wayfront
