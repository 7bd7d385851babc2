#pragma once

#include "core/search/queues/entry.h"

#include <algorithm>
#include <utility>
#include <vector>

namespace wayfront {

/// The open list for keys that may fall. Such a search mostly takes a cell that it has only just
/// pushed, so the newest good entries wait in a short sorted stack, and few ever enter the heap.
class FrontedHeap {
public:
    void clear() {
        heap_.clear();
        front_.clear();
        ties_ = {};
    }

    void push(Entry entry) {
        entry = ties_.stamped(entry);
        if (!heap_.empty() && kGoesLater(entry, heap_.front())) {
            pushOnHeap(entry);
            return;
        }
        front_.push_back(entry);
        auto slot = front_.end() - 1;
        for (; slot != front_.begin() && kGoesLater(entry, slot[-1]); --slot) {
            *slot = slot[-1];
        }
        *slot = entry;
        if (front_.size() == kFrontSize) {
            const auto half = front_.begin() + (kFrontSize / 2);
            std::for_each(front_.begin(), half, [this](const Entry& each) { pushOnHeap(each); });
            front_.erase(front_.begin(), half);
        }
    }

    bool pop(Entry& entry) {
        if (front_.empty() && heap_.empty()) {
            return false;
        }
        if (front_.empty()) {
            std::pop_heap(heap_.begin(), heap_.end(), kGoesLater);
        }
        std::vector<Entry>& source = front_.empty() ? heap_ : front_;
        entry = source.back();
        source.pop_back();
        ties_.taken(entry);
        return true;
    }

private:
    static constexpr std::size_t kFrontSize = 64;
    static constexpr GoesLater kGoesLater{};

    void pushOnHeap(Entry entry) {
        heap_.push_back(entry);
        std::push_heap(heap_.begin(), heap_.end(), kGoesLater);
    }

    std::vector<Entry> front_; ///< Next last, and all before any in the heap.
    std::vector<Entry> heap_;
    TieStamper ties_;
};

} // namespace wayfront
