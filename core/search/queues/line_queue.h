#pragma once

#include "core/search/queues/entry.h"
#include "core/search/queues/flat_deque.h"

namespace wayfront {

/// The open list for keys that only ever rise with each push (a plain queue) or only ever fall (a
/// stack). It needs no keys, and gives none back.
template <bool kNewestFirst>
class LineQueue {
public:
    void clear() { cells_.clear(); }
    void push(Entry entry) { cells_.push(entry.cell); }

    bool pop(Entry& entry) {
        if (cells_.empty()) {
            return false;
        }
        entry = {0, kNewestFirst ? cells_.popNewest() : cells_.popOldest(), 0};
        return true;
    }

private:
    FlatDeque<Cell> cells_;
};

} // namespace wayfront
