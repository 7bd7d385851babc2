#pragma once

#include <cstddef>
#include <vector>

namespace wayfront {

/// A growing circular buffer that gives items back from either end.
template <class T>
class Ring {
public:
    [[nodiscard]] bool empty() const { return first_ == end_; }
    void clear() { first_ = end_ = 0; }

    void push(T item) {
        if (end_ - first_ == mask_) [[unlikely]] {
            grow();
        }
        items_[end_++ & mask_] = item;
    }
    T popOldest() { return items_[first_++ & mask_]; }
    T popNewest() { return items_[--end_ & mask_]; }

    /// If the ring is empty, a leftover item; reading it regardless saves callers a branch.
    [[nodiscard]] const T& oldest() const { return items_[first_ & mask_]; }

private:
    [[gnu::noinline]] void grow() {
        std::vector<T> larger(items_.size() * 2);
        for (std::size_t i = first_; i != end_; ++i) {
            larger[i & (larger.size() - 1)] = items_[i & mask_];
        }
        items_.swap(larger);
        mask_ = items_.size() - 1;
    }

    std::vector<T> items_ = std::vector<T>(64);
    std::size_t mask_ = 63;
    std::size_t first_ = 0;
    std::size_t end_ = 0;
};

} // namespace wayfront
