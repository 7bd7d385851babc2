#pragma once

#include "core/grid/layout.h"

#include <memory>
#include <span>
#include <vector>

namespace wayfront {

/// Four bits of state for each cell; what they mean is up to whoever writes the trace.
using CellState = std::uint8_t;

/// One change to one cell, held as old state XOR new state. Applying it twice undoes it.
struct Event {
    Cell cell;
    CellState flip;
    bool beginsStep;
};

/// A log of changes to cells that all start in state 0, grouped into steps. Changes before the
/// first step are the starting position. It grows in blocks, so nothing is ever copied.
class Trace {
public:
    /// Writers stop at the first step that would begin past this many bytes.
    static constexpr std::size_t kDefaultBudget = std::size_t{256} << 20;

    explicit Trace(const Layout& layout = {}, std::size_t budget = kDefaultBudget)
        : layout_(layout),
          maxBlocks_(budget / sizeof(Block)),
          isWide_(layout.cellCount() > Cell{1} << kCellBits) {}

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
        const auto bits = static_cast<std::uint32_t>((*blocks_[index / kBlockEvents])[index % kBlockEvents]);
        return {(bits >> 5) | (isWide_ ? Cell{highBits_[index]} << kCellBits : 0),
                static_cast<CellState>(bits & 15), (bits & 16) != 0};
    }

private:
    static constexpr std::size_t kBlockEvents = std::size_t{1} << 14;
    static constexpr int kCellBits = 27;
    /// An event's cell, whether it begins a step, and its flip. A type of its own, so that the compiler
    /// knows that writing one changes no other integer.
    enum class Packed : std::uint32_t {};
    using Block = std::array<Packed, kBlockEvents>;

    void append(Event event) {
        if (truncated_) [[unlikely]] {
            return;
        }
        if (next_ == end_) [[unlikely]] {
            addBlock();
        }
        *next_++ = Packed{(event.cell << 5) | (static_cast<unsigned>(event.beginsStep) << 4) | event.flip};
        if (isWide_) [[unlikely]] {
            addHighBits(event.cell);
        }
    }
    void addBlock();
    void addHighBits(Cell cell);

    Layout layout_;
    std::vector<std::unique_ptr<Block>> blocks_;
    Packed* next_ = nullptr;
    Packed* end_ = nullptr;
    std::size_t maxBlocks_;
    bool isWide_; ///< Whether cells take more than kCellBits, as only in the largest volumes.
    std::vector<std::uint8_t> highBits_;
    int steps_ = 0;
    bool overBudget_ = false;
    bool truncated_ = false;
};

/// The steps, in order, that begin with a change to one of these cells. Reads the whole trace.
std::vector<int> stepsBeginningAt(const Trace& trace, std::span<const Point> points);

} // namespace wayfront
