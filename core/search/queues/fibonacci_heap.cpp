#include "core/search/queues/fibonacci_heap.h"

#include <boost/heap/fibonacci_heap.hpp>

#include <unordered_map>

namespace wayfront {

struct FibonacciHeap::State {
    using Heap = boost::heap::fibonacci_heap<Entry, boost::heap::compare<GoesLater>>;
    Heap heap;
    std::unordered_map<Cell, Heap::handle_type> handles; // Of open cells only, to keep memory low.
    TieStamper ties;
};

FibonacciHeap::FibonacciHeap() : state_(std::make_unique<State>()) {}
FibonacciHeap::FibonacciHeap(FibonacciHeap&& other) noexcept = default;
FibonacciHeap& FibonacciHeap::operator=(FibonacciHeap&& other) noexcept = default;
FibonacciHeap::~FibonacciHeap() = default;

void FibonacciHeap::clear() {
    state_->heap.clear();
    state_->handles.clear();
    state_->ties = {};
}

void FibonacciHeap::push(Entry entry) {
    entry = state_->ties.stamped(entry);
    const auto [known, isNew] = state_->handles.try_emplace(entry.cell);
    if (!isNew && GoesLater{}(*known->second, entry)) {
        state_->heap.increase(known->second, entry); // Boost's "increase" is towards the top.
    } else {
        known->second = state_->heap.push(entry);
    }
}

bool FibonacciHeap::pop(Entry& entry) {
    if (state_->heap.empty()) {
        return false;
    }
    entry = state_->heap.top();
    state_->heap.pop();
    state_->handles.erase(entry.cell);
    state_->ties.taken(entry);
    return true;
}

} // namespace wayfront
