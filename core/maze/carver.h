#pragma once

#include "core/base/progress.h"
#include "core/base/random.h"
#include "core/grid/grid.h"
#include "core/grid/layout.h"
#include "core/trace/trace.h"

#include <vector>

namespace wayfront {

/// What a generator works on: tiles by Cell, a source of chance, and a trace of each change in
/// which a cell's state is its tile XOR the initial tile.
class Carver {
public:
    /// What the border of the Layout holds.
    static constexpr Tile kOutside = 15;

    /// `trace` may be null.
    Carver(Size size, Tile initial, std::uint64_t seed, const Progress& progress, Trace* trace);

    [[nodiscard]] const Layout& layout() const { return layout_; }
    [[nodiscard]] Size size() const { return layout_.size(); }
    [[nodiscard]] Random& random() { return random_; }
    [[nodiscard]] const Progress& progress() const { return *progress_; }
    [[nodiscard]] Tile at(Cell cell) const { return tiles_[cell]; }

    /// Changes a tile as a new step of the animation. Throws Cancelled.
    void put(Cell cell, Tile tile) {
        progress_->check();
        if (trace_ != nullptr) {
            trace_->beginStep(cell, tiles_[cell] ^ tile);
        }
        tiles_[cell] = tile;
    }
    /// Changes a tile as part of the current step.
    void putAlso(Cell cell, Tile tile) {
        if (trace_ != nullptr) {
            trace_->add(cell, tiles_[cell] ^ tile);
        }
        tiles_[cell] = tile;
    }

    [[nodiscard]] Grid toGrid() const;

private:
    Layout layout_;
    std::vector<Tile> tiles_;
    Random random_;
    const Progress* progress_;
    Trace* trace_;
};

} // namespace wayfront
