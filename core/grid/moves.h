#pragma once

#include "core/base/table.h"
#include "core/grid/geometry.h"

#include <array>
#include <bit>
#include <span>
#include <utility>

namespace wayfront {

/// Which steps are legal. Under the first four, only stairs lead from one level to the next.
enum class Moves : std::uint8_t {
    Four,
    Eight,        ///< A diagonal needs both cells beside it free.
    EightCut,     ///< A diagonal needs one.
    EightSqueeze, ///< A diagonal needs neither.
    Six,          ///< Four, and straight up or down anywhere.
    TwentySix,    ///< To any neighbour, if every cell of the box round the step is free.
};

std::span<const Choice<Moves>> movesTable();

/// Whether the levels are one volume, in which a step up or down needs no stair.
constexpr bool isVolume(Moves moves) {
    return moves >= Moves::Six;
}

/// What a rule comes to on one level, and so on a flat map.
constexpr Moves withinLevel(Moves moves) {
    if (!isVolume(moves)) {
        return moves;
    }
    return moves == Moves::Six ? Moves::Four : Moves::Eight;
}

constexpr bool hasDiagonals(Moves moves) {
    return withinLevel(moves) != Moves::Four;
}
constexpr bool cutsCorners(Moves moves) {
    return withinLevel(moves) > Moves::Eight;
}

/// An index into kSteps. Diagonal 4 + i lies between the straight directions i and i + 1. After kUp
/// come the eight that also go up, in the same order, and likewise after kDown.
using Direction = unsigned;
constexpr Direction kEast = 0;
constexpr Direction kSouth = 1;
constexpr Direction kWest = 2;
constexpr Direction kNorth = 3;
constexpr Direction kStraightDirections = 4;
constexpr Direction kFlatDirections = 8;
constexpr Direction kUp = 8;
constexpr Direction kDown = 17;
constexpr Direction kDirections = 26;

constexpr std::array<Point, kFlatDirections> kFlatSteps{
    {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};

inline constexpr auto kSteps = [] {
    std::array<Point, kDirections> steps{};
    steps[kUp].z = 1;
    steps[kDown].z = -1;
    for (Direction flat = 0; flat < kFlatDirections; ++flat) {
        steps[flat] = kFlatSteps[flat];
        steps[kUp + 1 + flat] = kFlatSteps[flat].onLevel(1);
        steps[kDown + 1 + flat] = kFlatSteps[flat].onLevel(-1);
    }
    return steps;
}();

/// Of a direction within a level.
constexpr bool isDiagonal(Direction direction) {
    return direction >= kStraightDirections;
}
/// Of a direction within a level.
constexpr Direction opposite(Direction direction) {
    return direction ^ 2U;
}

constexpr int signOf(int value) {
    return static_cast<int>(value > 0) - static_cast<int>(value < 0);
}
constexpr Point signsOf(Point offset) {
    return {signOf(offset.x), signOf(offset.y), signOf(offset.z)};
}

inline constexpr auto kDirectionBySigns = [] {
    std::array<Direction, 27> directions{};
    for (Direction direction = 0; direction < kDirections; ++direction) {
        directions[Rect::around({}, 1, 1).indexOf(kSteps[direction])] = direction;
    }
    return directions;
}();

/// The direction whose step has the signs of `offset`, which is not zero.
constexpr Direction directionOf(Point offset) {
    return kDirectionBySigns[Rect::around({}, 1, 1).indexOf(signsOf(offset))];
}

/// A set of directions within a level, one bit each. A set of any directions is an unsigned.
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

/// The same within a level, but `visit` is compiled once for each direction, which is then a constant within
/// it. Its branches are predicted separately too.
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

/// The legal steps within a level from a free cell, given which of its neighbours are free. With
/// legalClimbs(), this is the one definition of the movement rules. It has no branches so that whole
/// rows vectorise.
constexpr Directions legalSteps(Moves moves, Directions freeNeighbours) {
    const Directions straight = freeNeighbours & 0x0F;
    const auto oneSide = static_cast<Directions>(straight << 4);
    const auto otherSide = static_cast<Directions>(((straight << 3) & 0x70) | (straight << 7));
    const auto under = [moves](Moves rule) {
        return static_cast<Directions>(withinLevel(moves) == rule ? 0xF0 : 0);
    };
    const Directions diagonals = (oneSide & otherSide & under(Moves::Eight)) |
                                 ((oneSide | otherSide) & under(Moves::EightCut)) |
                                 under(Moves::EightSqueeze);
    return straight | (freeNeighbours & diagonals);
}

/// The legal steps to the level that `vertical` leads to, if the step straight there is legal. `here`
/// and `beyond` are the legalSteps() from its two ends.
constexpr unsigned legalClimbs(Moves moves, Direction vertical, Directions here, Directions beyond) {
    return (1U | (moves == Moves::TwentySix ? static_cast<unsigned>(here & beyond) << 1 : 0)) << vertical;
}

/// The legal steps where nothing is in the way and there is no stair.
constexpr unsigned openSteps(Moves moves) {
    const Directions flat = legalSteps(moves, 0xFF);
    return flat |
           (isVolume(moves) ? legalClimbs(moves, kUp, flat, flat) | legalClimbs(moves, kDown, flat, flat)
                            : 0);
}

} // namespace wayfront
