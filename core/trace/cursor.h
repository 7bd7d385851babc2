#pragma once

#include "core/base/zeroed_array.h"
#include "core/trace/trace.h"

namespace wayfront {

/// A position in a finished trace, with the state of every cell there. Moving costs what changes.
class Cursor {
public:
    /// At step 0. The trace must outlive the cursor.
    explicit Cursor(const Trace& trace);

    /// Moves to `step`, or to the nearer end of the trace if there is no such step.
    void seek(int step);

    [[nodiscard]] int step() const { return step_; }
    /// Indexed by Cell.
    [[nodiscard]] const CellState* states() const { return states_.data(); }
    /// How many cells are in `state`, which is not 0.
    [[nodiscard]] int count(CellState state) const { return counts_[state]; }
    /// The cell with which the current step began; 0 at step 0.
    [[nodiscard]] Cell focus() const;

    /// Spans that cover every cell changed since the last call, and a few more.
    std::vector<Span> takeChanges();

private:
    static constexpr int kChunkBits = 4;
    static constexpr int kGroupBits = 10;

    void apply(Event event);
    void forwardTo(int step);

    const Trace* trace_;
    ZeroedArray<CellState> states_;
    // Flags for changed runs of cells, at two sizes so that finding a few takes no time.
    ZeroedArray<bool> changedChunks_;
    ZeroedArray<bool> changedGroups_;
    std::array<int, 16> counts_{};
    std::size_t applied_ = 0;
    int step_ = 0;
};

} // namespace wayfront
