#pragma once

#include "core/grid/geometry.h"

#include <vector>

namespace wayfront {

/// The cells that a robot has been in.
class Trodden {
public:
    /// Returns whether the cell is new ground.
    bool enter(Point cell, Size mapSize) {
        cells_.resize(mapSize.volume());
        auto known = cells_[Rect::of(mapSize).indexOf(cell)];
        const bool isNew = !known;
        known = true;
        count_ += static_cast<int>(isNew);
        return isNew;
    }
    [[nodiscard]] int count() const { return count_; }

private:
    std::vector<bool> cells_;
    int count_ = 0;
};

} // namespace wayfront
