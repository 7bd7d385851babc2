#include "core/trace/trace.h"

namespace wayfront {

void Trace::addBlock() {
    next_ = blocks_.emplace_back(std::make_unique_for_overwrite<Block>())->data();
    end_ = next_ + kBlockEvents;
    overBudget_ = blocks_.size() >= maxBlocks_;
}

void Trace::addHighBits(Cell cell) {
    highBits_.push_back(static_cast<std::uint8_t>(cell >> kCellBits));
}

std::vector<int> stepsBeginningAt(const Trace& trace, std::span<const Point> points) {
    std::vector<bool> wanted(trace.layout().cellCount());
    for (const Point point : points) {
        if (trace.layout().size().contains(point)) {
            wanted[trace.layout().cell(point)] = true;
        }
    }
    std::vector<int> steps;
    int step = 0;
    for (std::size_t index = 0, end = trace.size(); index < end; ++index) {
        const Event event = trace[index];
        step += static_cast<int>(event.beginsStep);
        if (wanted[event.cell] && event.beginsStep) {
            steps.push_back(step);
        }
    }
    return steps;
}

} // namespace wayfront
