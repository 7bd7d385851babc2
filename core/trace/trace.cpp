#include "core/trace/trace.h"

namespace wayfront {

void Trace::addBlock() {
    next_ = blocks_.emplace_back(std::make_unique_for_overwrite<Block>())->data();
    end_ = next_ + kBlockEvents;
    overBudget_ = blocks_.size() >= maxBlocks_;
}

} // namespace wayfront
