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
        if (!heap_.empty() && kGoesLater(entry, heap_.top())) {
            heap_.push(entry);
            return;
        }
        front_.push_back(entry);
        auto slot = front_.end() - 1;
        for (; slot != front_.begin() && kGoesLater(entry, slot[-1]); --slot) {
            *slot = slot[-1];
        }
        *slot = entry;
        if (front_.size() == kFrontSize) {
            spill();
        }
    }

    bool pop(Entry& entry) {
        if (front_.empty() && heap_.empty()) {
            return false;
        }
        if (front_.empty()) {
            entry = heap_.take();
        } else {
            entry = front_.back();
            front_.pop_back();
        }
        ties_.taken(entry);
        return true;
    }

private:
    [[gnu::noinline]] void spill() {
        const auto half = front_.begin() + (kFrontSize / 2);
        std::for_each(front_.begin(), half, [this](const Entry& each) { heap_.push(each); });
        front_.erase(front_.begin(), half);
    }

    static constexpr std::size_t kFrontSize = 64;
    static constexpr GoesLater kGoesLater{};

    std::vector<Entry> front_; ///< Next last, and all before any in the heap.
    EntryHeap heap_;
    TieStamper ties_;
};

} // namespace wayfront
