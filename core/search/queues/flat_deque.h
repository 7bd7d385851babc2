#pragma once

#include <algorithm>
#include <vector>

namespace wayfront {

/// A queue in one block of memory, which gives items back from either end.
template <class T>
class FlatDeque {
public:
    FlatDeque() { clear(); }
    FlatDeque(FlatDeque&&) noexcept = default;
    FlatDeque& operator=(FlatDeque&&) noexcept = default;

    [[nodiscard]] bool empty() const { return first_ == end_; }

    void clear() {
        first_ = end_ = items_.data();
        last_ = &items_.back();
    }

    void push(T item) {
        *end_++ = item;
        if (end_ == last_) [[unlikely]] {
            makeRoom();
        }
    }

    T popOldest() { return *first_++; }
    T popNewest() { return *--end_; }

    /// If the queue is empty, this is vacancy(); reading it regardless saves callers a branch.
    [[nodiscard]] const T& oldest() const { return *first_; }
    /// Where the next item will go.
    [[nodiscard]] T& vacancy() { return *end_; }

private:
    /// Moves the items to the front, of a larger block if they fill more than a quarter of this one.
    [[gnu::noinline]] void makeRoom() {
        const std::ptrdiff_t count = end_ - first_;
        if (first_ != items_.data()) {
            std::copy(first_, end_, items_.data());
        }
        if (4 * count > std::ssize(items_)) {
            items_.resize(2 * items_.size());
        }
        clear();
        end_ += count;
    }

    T* first_ = nullptr;
    T* end_ = nullptr;
    T* last_ = nullptr;
    std::vector<T> items_ = std::vector<T>(256);
};

} // namespace wayfront
