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
        const Cell first = layout_.cell(from);
        return levels == 0 &&
               (footprint_.isPoint() ? walk<false>(first, columns, rows) : walk<true>(first, columns, rows));
    }

private:
    template <bool kHasRadius>
    [[nodiscard]] bool walk(Cell first, int columns, int rows) const;

    const SearchSpace* space_;
    Footprint footprint_;
    Layout layout_;
    Moves cornerRule_;
    /// By Cell: how many king's moves away the nearest blocked cell is, capped. Lets a line leap.
    std::vector<std::uint8_t> clearance_;
};

} // namespace wayfront
