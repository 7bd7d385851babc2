#pragma once

#include "core/search/queues/entry.h"
#include "core/search/queues/ring.h"

namespace wayfront {

/// The open list for searches in which a pushed key is the last popped key plus one of a few fixed
/// amounts. Entries that rose by the same amount arrive already sorted, so a plain queue for each
/// amount, and a stack for no rise, replace the heap.
template <std::size_t kLanes>
class RiseQueue {
public:
    /// The amounts above zero, largest first: at most kLanes, all below 3 cell widths, and no two
    /// within a tenth of a cell width.
    explicit RiseQueue(std::span<const Cost> rises) {
        for (std::size_t lane = 0; lane < rises.size(); ++lane) {
            laneByRise_[rises[lane] >> kRiseShift] = static_cast<std::uint8_t>(lane);
        }
    }

    void clear() {
        level_.clear();
        for (auto& lane : lanes_) {
            lane.clear();
        }
        heads_.fill(kNoHead);
        key_ = kInfiniteCost;
    }

    void push(Entry entry) {
        if (entry.key <= key_) {
            key_ = entry.key; // Differs only for the first entry.
            level_.push(entry.cell);
            return;
        }
        const std::size_t lane = laneByRise_[(entry.key - key_) >> kRiseShift];
        const Cost head = (entry.key << kLaneBits) | static_cast<Cost>(lane);
        lanes_[lane].push({head, entry.cell, 0});
        heads_[lane] = std::min(heads_[lane], head);
    }

    bool pop(Entry& entry) {
        if (!level_.empty()) {
            entry = {key_, level_.popNewest(), 0};
            return true;
        }
        // With the lane in the low bits, a tie goes to the larger rise, which was pushed earlier.
        Cost head = heads_[0];
        for (std::size_t lane = 1; lane < kLanes; ++lane) {
            head = std::min(head, heads_[lane]);
        }
        if (head == kNoHead) {
            return false;
        }
        const std::size_t lane = head & ((1 << kLaneBits) - 1);
        Ring<Entry>& ring = lanes_[lane];
        key_ = head >> kLaneBits;
        entry = {key_, ring.popOldest().cell, 0};
        heads_[lane] = ring.oldest().key | (kNoHead & -static_cast<Cost>(ring.empty()));
        return true;
    }

private:
    static constexpr int kRiseShift = 18;
    static constexpr int kLaneBits = 3;
    static constexpr Cost kNoHead = std::numeric_limits<Cost>::max();

    Ring<Cell> level_;
    std::array<Ring<Entry>, kLanes> lanes_;
    std::array<Cost, kLanes> heads_{};
    std::array<std::uint8_t, ((3 * kStraightCost) >> kRiseShift) + 1> laneByRise_{};
    Cost key_ = 0;
};

} // namespace wayfront
