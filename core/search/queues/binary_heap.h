#pragma once

#include "core/search/queues/entry.h"

namespace wayfront {

/// The textbook open list. Keys may rise or fall.
class BinaryHeap {
public:
    void clear() {
        heap_.clear();
        ties_ = {};
    }

    void push(Entry entry) { heap_.push(ties_.stamped(entry)); }

    bool pop(Entry& entry) {
        if (heap_.empty()) {
            return false;
        }
        entry = heap_.take();
        ties_.taken(entry);
        return true;
    }

private:
    EntryHeap heap_;
    TieStamper ties_;
};

} // namespace wayfront
