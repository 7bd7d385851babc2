#pragma once

#include "core/search/planners/wall_bits.h"

#include <optional>

namespace wayfront {

/// Jump point search keeps to paths that first sweep and then run straight. It sweeps diagonally,
/// or vertically under Moves::Four, and looks along two straight branches from each cell on the way.
constexpr bool isSweep(Moves moves, Direction direction) {
    return isDiagonal(direction) || (moves == Moves::Four && direction % 2 == 1);
}

constexpr std::array<Direction, 2> branchesOf(Direction sweep) {
    return isDiagonal(sweep) ? std::array{sweep - 4, (sweep - 3) % 4} : std::array{kEast, kWest};
}

/// For a cell that was entered by a straight step: the sides that have just opened up.
constexpr unsigned openedSides(Directions stepsHere, Directions stepsBefore, Direction arrival) {
    return stepsHere & ~unsigned{stepsBefore} & (arrival % 2 == 0 ? 0b1010U : 0b0101U);
}

/// The Jump from every cell in every direction, at 16 bytes a cell. A sweep's jump point is the
/// next cell from which a branch has one.
class JumpTable {
public:
    using Jumps = std::array<std::int16_t, kFlatDirections>;

    explicit JumpTable(const SearchSpace& space);

    /// A cell, and a direction in which it has or had a jump point.
    using Change = std::pair<Cell, Direction>;

    /// Takes in a change to the steps of these cells, and returns the jumps to jump points that differ for
    /// it. Gives up, half done, where a new table would be quicker.
    std::optional<std::vector<Change>> repair(const SearchSpace& space, std::span<const Cell> cells);

    /// Indexed by Cell.
    [[nodiscard]] const Jumps* jumps() const { return jumps_.data(); }

private:
    ZeroedArray<Jumps> jumps_;
};

} // namespace wayfront
