#include "core/trace/cursor.h"

#include <utility>

namespace wayfront {

Cursor::Cursor(const Trace& trace)
    : trace_(&trace),
      states_(trace.layout().cellCount()),
      changedChunks_((states_.size() >> kChunkBits) + (1U << (kGroupBits - kChunkBits))),
      changedGroups_((states_.size() >> kGroupBits) + 1) {
    forwardTo(0);
}

void Cursor::apply(Event event) {
    const Cell cell = event.cell;
    const CellState before = states_[cell];
    const CellState after = before ^ event.flip;
    states_[cell] = after;
    --counts_[before];
    ++counts_[after];
    changedChunks_[cell >> kChunkBits] = true;
    changedGroups_[cell >> kGroupBits] = true;
}

void Cursor::forwardTo(int step) {
    for (const std::size_t end = trace_->size(); applied_ < end; ++applied_) {
        const Event event = (*trace_)[applied_];
        const int reached = step_ + static_cast<int>(event.beginsStep);
        if (reached > step) {
            break;
        }
        step_ = reached;
        apply(event);
    }
}

void Cursor::seek(int step) {
    step = std::clamp(step, 0, trace_->steps());
    while (step_ > step) {
        const Event event = (*trace_)[--applied_];
        apply(event);
        step_ -= static_cast<int>(event.beginsStep);
    }
    forwardTo(step);
}

Cell Cursor::focus() const {
    if (step_ == 0) {
        return 0;
    }
    std::size_t index = applied_ - 1;
    while (!(*trace_)[index].beginsStep) {
        --index;
    }
    return (*trace_)[index].cell;
}

std::vector<Span> Cursor::takeChanges() {
    const Layout& layout = trace_->layout();
    std::vector<Span> spans;
    const auto addRun = [&](Cell first, Cell last) {
        // A run is short, but may pass the end of a row, and on a narrow map of several.
        while (first <= last) {
            const Point from = layout.point(first);
            const int count = std::min(static_cast<int>(last - first) + 1, layout.stride() - 1 - from.x);
            first += count;
            const Rect onMap =
                Span{from.y, from.x, from.x + count, from.z}.rect().clippedTo(Rect::of(layout.size()));
            if (onMap.empty()) {
                continue;
            }
            if (!spans.empty() && Point{spans.back().right, spans.back().y, spans.back().z} == from) {
                spans.back().right = onMap.right;
            } else {
                spans.push_back({from.y, onMap.left, onMap.right, from.z});
            }
        }
    };
    for (Cell group = 0; group < changedGroups_.size(); ++group) {
        if (!std::exchange(changedGroups_[group], false)) {
            continue;
        }
        constexpr Cell kChunksInGroup = 1U << (kGroupBits - kChunkBits);
        for (Cell chunk = group * kChunksInGroup; chunk < (group + 1) * kChunksInGroup; ++chunk) {
            if (std::exchange(changedChunks_[chunk], false)) {
                addRun(chunk << kChunkBits, ((chunk + 1) << kChunkBits) - 1);
            }
        }
    }
    return spans;
}

} // namespace wayfront
