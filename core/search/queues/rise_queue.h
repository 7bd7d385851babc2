#pragma once

#include "core/search/queues/entry.h"
#include "core/search/queues/lane.h"

#include <array>

namespace wayfront {

/// The open list for searches in which a pushed key is the last popped key plus one of a few fixed
/// amounts. Entries that rose by the same amount arrive already sorted, so a plain queue for each
/// amount, and a stack for no rise, replace the heap.
///
/// An entry's tag says which: 0 for no rise and for the first entry, and then from 1 to kLanes for
/// the amounts, largest first.
template <std::size_t kLanes>
class RiseQueue {
public:
    void clear() {
        level_.clear();
        for (auto& lane : lanes_) {
            lane.clear();
            lane.vacancy().key = kInfiniteCost;
        }
    }

    void push(Entry entry) {
        if (entry.tag == 0) {
            level_.push(entry);
            return;
        }
        Lane<Entry>& lane = lanes_[kLanes == 1 ? 0 : entry.tag - 1];
        lane.push(entry);
        lane.vacancy().key = kInfiniteCost;
    }

    bool pop(Entry& entry) {
        if (!level_.empty()) {
            entry = level_.popNewest();
            return true;
        }
        // A tie goes to the larger rise, which was pushed earlier.
        Lane<Entry>* best = lanes_.data();
        Cost lowest = best->oldest().key;
        for (std::size_t lane = 1; lane < kLanes; ++lane) {
            const Cost key = lanes_[lane].oldest().key;
            best = key < lowest ? &lanes_[lane] : best;
            lowest = std::min(lowest, key);
        }
        if (lowest == kInfiniteCost) {
            return false;
        }
        entry = best->popOldest();
        return true;
    }

private:
    Lane<Entry> level_;
    std::array<Lane<Entry>, kLanes> lanes_;
};

} // namespace wayfront
