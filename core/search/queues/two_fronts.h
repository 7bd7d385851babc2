#pragma once

#include "core/search/labels.h"
#include "core/search/queues/entry.h"

#include <utility>

namespace wayfront {

/// One open list for each front of a bidirectional search. The lower key goes first, and on a tie
/// the fronts take turns. An entry is pushed to the front that was last popped, the first two aside.
template <class Queue>
class TwoFronts {
public:
    /// Entries of closed cells are dropped here, so that they use up no turn whatever the queue.
    void consult(const Labels& labels) { labels_ = &labels; }

    void clear() {
        for (Queue& queue : queues_) {
            queue.clear();
        }
        active_ = 1;
        started_ = false;
    }

    void push(Entry entry) { queues_[entry.tag].push(entry); }

    bool pop(Entry& entry) {
        if (!std::exchange(started_, true)) {
            waiting_ = nextOf(0);
        }
        entry = nextOf(active_);
        if (waiting_.key <= entry.key) {
            std::swap(entry, waiting_);
            active_ ^= 1U;
        }
        return entry.key != kInfiniteCost;
    }

private:
    Entry nextOf(unsigned front) {
        for (Entry entry{}; queues_[front].pop(entry);) {
            if (!(*labels_)[entry.cell].isClosed()) {
                return entry;
            }
        }
        return {kInfiniteCost, 0, 0};
    }

    std::array<Queue, 2> queues_;
    const Labels* labels_ = nullptr;
    Entry waiting_{}; ///< The best entry of the front that is not active, already out of its queue.
    unsigned active_ = 1;
    bool started_ = false;
};

} // namespace wayfront
