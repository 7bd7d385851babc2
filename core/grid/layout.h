#pragma once

#include "core/grid/moves.h"

namespace wayfront {

/// The index of a cell in a flat array; see Layout.
using Cell = std::uint32_t;

/// Numbers the cells of a map row by row and level by level, with a one-cell border all round, so that
/// no step needs a bounds check. A flat map has none above or below. Cell 0 is never on the map.
class Layout {
public:
    /// On a larger map, work on every cell beforehand would take longer than many searches.
    static constexpr std::size_t kMostCellsToPrepare = 1200000;

    Layout() : Layout(Size{}) {}
    explicit Layout(Size size)
        : size_(size),
          stride_(size.width + 2),
          levelStride_(stride_ * (size.height + 2)),
          origin_(stride_ + 1 + (size.hasLevels() ? levelStride_ : 0)),
          reciprocal_(((std::uint64_t{1} << kReciprocalBits) / stride_) + 1) {
        for (Direction direction = 0; direction < kDirections; ++direction) {
            offsets_[direction] = static_cast<int>(cell(kSteps[direction])) - origin_;
        }
    }

    [[nodiscard]] Size size() const { return size_; }
    [[nodiscard]] int stride() const { return stride_; }
    /// The length of an array with an element for each cell, the border included.
    [[nodiscard]] std::size_t cellCount() const {
        return static_cast<std::size_t>(levelStride_) * (size_.hasLevels() ? size_.levels + 2 : 1);
    }

    [[nodiscard]] Cell cell(Point point) const {
        return origin_ + (point.z * levelStride_) + (point.y * stride_) + point.x;
    }
    [[nodiscard]] Point point(Cell cell) const {
        return size_.hasLevels() ? stackedPoint(cell) : flatPoint(cell);
    }
    // The same, for loops that know which kind of map they are on.
    [[nodiscard]] Point stackedPoint(Cell cell) const {
        const auto cells = static_cast<Cell>(levelStride_);
        return flatPoint(cell % cells).onLevel(static_cast<int>(cell / cells) - 1);
    }
    [[nodiscard]] Point flatPoint(Cell cell) const {
        const auto row = static_cast<int>((cell * reciprocal_) >> kReciprocalBits);
        return {static_cast<int>(cell) - (row * stride_) - 1, row - 1};
    }

    [[nodiscard]] int offset(Direction direction) const { return offsets_[direction]; }
    [[nodiscard]] Cell step(Cell from, Direction direction, int count = 1) const {
        return from + (offsets_[direction] * count);
    }

private:
    // Dividing by multiplication is exact while cell × stride stays below 2 to this power.
    static constexpr int kReciprocalBits = 42;

    Size size_;
    int stride_;
    int levelStride_;
    int origin_;
    std::uint64_t reciprocal_;
    std::array<int, kDirections> offsets_{};
};

} // namespace wayfront
