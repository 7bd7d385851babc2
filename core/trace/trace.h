#pragma once

#include "core/grid/layout.h"

#include <memory>
#include <span>
#include <vector>

namespace wayfront {

/// Four bits of state for each cell; what they mean is up to whoever writes the trace.
using CellState = std::uint8_t;

/// One change to one cell, held as old state XOR new state. Applying it twice undoes it.
class Event {
public:
    Event() = default;
    Event(Cell cell, CellState flip, bool beginsStep)
        : bits_(Bits{(cell << 5) | (static_cast<unsigned>(beginsStep) << 4) | flip}) {}

    [[nodiscard]] Cell cell() const { return raw() >> 5; }
    [[nodiscard]] CellState flip() const { return raw() & 15; }
    [[nodiscard]] bool beginsStep() const { return (raw() & 16) != 0; }

private:
    static_assert(Layout::kCellBits + 5 <= 32);
    // A type of its own, so that the compiler knows that writing an event changes no other integer.
    enum class Bits : std::uint32_t {};
    [[nodiscard]] std::uint32_t raw() const { return static_cast<std::uint32_t>(bits_); }
    Bits bits_;
};

/// A log of changes to cells that all start in state 0, grouped into steps. Changes before the
/// first step are the starting position. It grows in blocks, so nothing is ever copied.
class Trace {
public:
    /// Writers stop at the first step that would begin past this many bytes.
    static constexpr std::size_t kDefaultBudget = std::size_t{256} << 20;

    explicit Trace(const Layout& layout = {}, std::size_t budget = kDefaultBudget)
        : layout_(layout), maxBlocks_(budget / sizeof(Block)) {}

    /// Starts the next step with a change. Ignored, as is all that follows, once over the budget.
    void beginStep(Cell cell, CellState flip) {
        truncated_ = overBudget_;
        steps_ += static_cast<int>(!truncated_);
        append({cell, flip, true});
    }
    void add(Cell cell, CellState flip) { append({cell, flip, false}); }

    [[nodiscard]] const Layout& layout() const { return layout_; }
    [[nodiscard]] int steps() const { return steps_; }
    [[nodiscard]] bool isTruncated() const { return truncated_; }
    [[nodiscard]] std::size_t size() const {
        return (blocks_.size() * kBlockEvents) - static_cast<std::size_t>(end_ - next_);
    }
    Event operator[](std::size_t index) const {
        return (*blocks_[index / kBlockEvents])[index % kBlockEvents];
    }

private:
    static constexpr std::size_t kBlockEvents = std::size_t{1} << 14;
    using Block = std::array<Event, kBlockEvents>;

    void append(Event event) {
        if (truncated_) [[unlikely]] {
            return;
        }
        if (next_ == end_) [[unlikely]] {
            addBlock();
        }
        *next_++ = event;
    }
    void addBlock();

    Layout layout_;
    std::vector<std::unique_ptr<Block>> blocks_;
    Event* next_ = nullptr;
    Event* end_ = nullptr;
    std::size_t maxBlocks_;
    int steps_ = 0;
    bool overBudget_ = false;
    bool truncated_ = false;
};

/// The steps, in order, that begin with a change to one of these cells. Reads the whole trace.
std::vector<int> stepsBeginningAt(const Trace& trace, std::span<const Point> points);

} // namespace wayfront
