#pragma once

#include "core/base/table.h"
#include "core/grid/geometry.h"

#include <array>
#include <bit>
#include <span>
#include <utility>

namespace wayfront {

/// Which steps are legal.
enum class Moves : std::uint8_t {
    Four,
    Eight,        ///< A diagonal needs both cells beside it free.
    EightCut,     ///< A diagonal needs one.
    EightSqueeze, ///< A diagonal needs neither.
};

std::span<const Choice<Moves>> movesTable();

/// An index into kSteps. Diagonal 4 + i lies between the straight directions i and i + 1.
using Direction = unsigned;
constexpr Direction kEast = 0;
constexpr Direction kSouth = 1;
constexpr Direction kWest = 2;
constexpr Direction kNorth = 3;
constexpr Direction kStraightDirections = 4;
constexpr Direction kDirections = 8;
constexpr std::array<Point, kDirections> kSteps{
    {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};

constexpr bool isDiagonal(Direction direction) {
    return direction >= kStraightDirections;
}
constexpr Direction opposite(Direction direction) {
    return direction ^ 2U;
}

constexpr int signOf(int value) {
    return static_cast<int>(value > 0) - static_cast<int>(value < 0);
}

inline constexpr std::array<Direction, 9> kDirectionBySigns{6, 3, 7, 2, 0, 0, 5, 1, 4};

/// The direction whose step has the signs of `offset`, which is not zero.
constexpr Direction directionOf(Point offset) {
    return kDirectionBySigns[(signOf(offset.y) * 3) + signOf(offset.x) + 4];
}

/// A set of directions, one bit each.
using Directions = std::uint8_t;

constexpr bool contains(unsigned directions, Direction direction) {
    return ((directions >> direction) & 1U) != 0;
}

template <class Visit>
constexpr void forEachDirection(unsigned directions, Visit&& visit) {
    for (; directions != 0; directions &= directions - 1) {
        visit(static_cast<Direction>(std::countr_zero(directions)));
    }
}

/// The same, but `visit` is compiled once for each direction, which is then a constant within it.
/// Its branches are predicted separately too.
template <class Visit>
constexpr void forEachDirectionUnrolled(unsigned directions, Visit visit) {
    const auto visitEach = [&]<Direction... kEach>(std::integer_sequence<Direction, kEach...> /*each*/) {
        ((contains(directions, kEach) ? visit(kEach) : void()), ...);
    };
    visitEach(std::integer_sequence<Direction, 0, 1, 2, 3>());
    if (directions >= 1U << kStraightDirections) {
        visitEach(std::integer_sequence<Direction, 4, 5, 6, 7>());
    }
}

/// The legal steps from a free cell, given which of its neighbours are free. This is the one
/// definition of the movement rules; it has no branches so that whole rows vectorise.
constexpr Directions legalSteps(Moves moves, Directions freeNeighbours) {
    const Directions straight = freeNeighbours & 0x0F;
    const auto oneSide = static_cast<Directions>(straight << 4);
    const auto otherSide = static_cast<Directions>(((straight << 3) & 0x70) | (straight << 7));
    const auto under = [moves](Moves rule) { return static_cast<Directions>(moves == rule ? 0xF0 : 0); };
    const Directions diagonals = (oneSide & otherSide & under(Moves::Eight)) |
                                 ((oneSide | otherSide) & under(Moves::EightCut)) |
                                 under(Moves::EightSqueeze);
    return straight | (freeNeighbours & diagonals);
}

} // namespace wayfront
