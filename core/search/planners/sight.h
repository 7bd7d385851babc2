#pragma once

#include "core/search/labels.h"
#include "core/search/search_space.h"

namespace wayfront {

/// The cells that are known to see a corner: those to which a search has given it as their parent.
struct Witnesses {
    const Labels* labels;
    const Cell* parents;
    Cell corner;

    [[nodiscard]] bool include(Cell cell) const {
        return parents[cell] == corner && labels->isReached((*labels)[cell]);
    }
};

/// Tells whether a straight line between two cell centres is free. The line may enter no blocked
/// cell, and where it passes exactly through a corner, the rule for diagonal steps applies (that of
/// Moves::Eight under Moves::Four). A robot with a radius keeps clear all along it.
class Sight {
public:
    explicit Sight(const SearchSpace& space);

    /// `from` must be free. No line leads to another level. No wall fits between the lines of two neighbours,
    /// so the line is followed only until it passes between two witnesses of `to`, which is mostly at once.
    [[nodiscard]] bool connects(Point from, Point to, const Witnesses& witnesses) const {
        const Point offset = to - from;
        if (offset.z != 0 || isFlanked(layout_.cell(from), offset, witnesses)) {
            return offset.z == 0;
        }
        return footprint_.isPoint() ? walk<false>(from, offset, witnesses)
                                    : walk<true>(from, offset, witnesses);
    }

private:
    [[nodiscard]] bool isFlanked(Cell cell, Point offset, const Witnesses& witnesses) const {
        const int lean = std::abs(offset.x) - std::abs(offset.y);
        const int across = signOf(offset.x);
        const int down = signOf(offset.y) * layout_.stride();
        if (!witnesses.include(cell + across + down) ||
            !witnesses.include(cell + (lean >= 0 ? across : 0) + (lean <= 0 ? down : 0))) {
            return false;
        }
        // That leaves the way to them, which only a corner or a radius can close.
        return (lean != 0 && footprint_.isPoint()) || contains(space_->steps()[cell], directionOf(offset));
    }

    template <bool kHasRadius>
    [[nodiscard]] bool walk(Point from, Point offset, const Witnesses& witnesses) const;
    /// From the cell with this cost, through its corner between two straight directions.
    [[nodiscard]] bool passesCorner(const Tile* cost, Direction one, Direction other) const;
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
