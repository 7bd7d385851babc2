#pragma once

#include "core/search/search_space.h"

namespace wayfront {

/// Tells whether a straight line between two cell centres is free. The line may enter no blocked
/// cell, and where it passes exactly through a corner, the rule for diagonal steps applies (that of
/// Moves::Eight under Moves::Four). A robot with a radius keeps clear all along it.
class Sight {
public:
    explicit Sight(const SearchSpace& space);

    /// `from` must be free. No line leads to another level.
    [[nodiscard]] bool connects(Point from, Point to) const {
        const auto [columns, rows, levels] = to - from;

        return levels == 0 &&
               (footprint_.isPoint() ? walk<false>(from, columns, rows) : walk<true>(from, columns, rows));
    }

private:
    template <bool kHasRadius>
    [[nodiscard]] bool walk(Point from, int columns, int rows) const;
    /// Whether the box between two cells has no blocked cell, nor one within `margin` of it.
    [[nodiscard]] bool isClear(Point one, Point other, int margin) const;

    const SearchSpace* space_;
    Footprint footprint_;
    Layout layout_;
    Moves cornerRule_;
    /// By Cell: how many cells are blocked up to its row and column, modulo 2¹⁶. Lets a line leap.
    std::vector<std::uint16_t> blockedBefore_;
};

} // namespace wayfront
