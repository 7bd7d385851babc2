#pragma once

#include "core/search/queues/entry.h"

#include <memory>

namespace wayfront {

/// Fredman and Tarjan's heap, from Boost.Heap. Pushing a cell that is already in it moves its
/// entry, which is the operation that this heap is known for. Keys may rise or fall.
class FibonacciHeap {
public:
    FibonacciHeap();
    FibonacciHeap(FibonacciHeap&& other) noexcept;
    FibonacciHeap& operator=(FibonacciHeap&& other) noexcept;
    ~FibonacciHeap();

    void clear();
    void push(Entry entry);
    bool pop(Entry& entry);

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace wayfront
