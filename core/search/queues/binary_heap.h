#pragma once

#include "core/search/queues/entry.h"

#include <vector>

namespace wayfront {

/// The textbook open list. Keys may rise or fall.
class BinaryHeap {
public:
    void clear() {
        heap_.clear();
        ties_ = {};
    }

    void push(Entry entry) {
        heap_.push_back(ties_.stamped(entry));
        std::push_heap(heap_.begin(), heap_.end(), GoesLater{});
    }

    bool pop(Entry& entry) {
        if (heap_.empty()) {
            return false;
        }
        entry = heap_.front();
        std::pop_heap(heap_.begin(), heap_.end(), GoesLater{});
        heap_.pop_back();
        ties_.taken(entry);
        return true;
    }

private:
    std::vector<Entry> heap_;
    TieStamper ties_;
};

} // namespace wayfront
