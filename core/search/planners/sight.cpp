#include "core/search/planners/sight.h"

namespace wayfront {

Sight::Sight(const SearchSpace& space)
    : space_(&space),
      footprint_(space.rules()),
      layout_(space.layout()),
      cornerRule_(std::max(withinLevel(space.rules().moves), Moves::Eight)),
      blockedBefore_(layout_.cellCount()) {
    for (const Span row : Rect::of(layout_.size()).rows()) {
        const Cell first = layout_.cell(row.first());
        int inRow = 0;
        for (Cell cell = first; cell < first + row.width(); ++cell) {
            inRow += static_cast<int>(space.costs()[cell] == 0);
            blockedBefore_[cell] =
                static_cast<std::uint16_t>(blockedBefore_[cell - layout_.stride()] + inRow);
        }
    }
}

bool Sight::isClear(Point one, Point other, int margin) const {
    const Rect exact = Rect::spanning(one, other);
    const Rect box = margin == 0 ? exact : exact.grown(margin).clippedTo(Rect::of(layout_.size()));
    const std::uint16_t* above = &blockedBefore_[layout_.cell({box.left - 1, box.top - 1, one.z})];
    const std::uint16_t* last = above + (std::ptrdiff_t{box.height()} * layout_.stride());
    return box.width() * box.height() <= std::numeric_limits<std::uint16_t>::max() &&
           static_cast<std::uint16_t>(last[box.width()] - last[0] - above[box.width()] + above[0]) == 0;
}

bool Sight::passesCorner(const Tile* cost, Direction one, Direction other) const {
    constexpr Direction kSouthEast = directionOf({1, 1}); // The rule is alike at every corner.
    const unsigned free = (static_cast<unsigned>(cost[layout_.offset(one)] != 0) << kEast) |
                          (static_cast<unsigned>(cost[layout_.offset(other)] != 0) << kSouth) |
                          (1U << kSouthEast);
    return contains(legalSteps(cornerRule_, static_cast<Directions>(free)), kSouthEast);
}

template <bool kHasRadius>
bool Sight::walk(Point from, Point offset, const Witnesses& witnesses) const {
    const int columns = offset.x;
    const int rows = offset.y;
    // Walk `length` cells along the longer axis while drifting `drift` cells along the other.
    int length = std::abs(columns);
    int drift = std::abs(rows);
    Direction forward = columns > 0 ? kEast : kWest;
    Direction aside = rows > 0 ? kSouth : kNorth;
    if (drift > length) {
        std::swap(length, drift);
        std::swap(forward, aside);
    }
    const auto at = [&](int walked, int drifted) {
        return from + (kSteps[forward] * walked) + (kSteps[aside] * drifted);
    };

    const auto passesWitnesses = [&](int walked) {
        const int drifted = walked * drift / length;
        return witnesses.include(layout_.cell(at(walked, drifted))) &&
               (drifted * length == walked * drift ||
                witnesses.include(layout_.cell(at(walked, drifted + 1))));
    };

    constexpr int kShortestLeap = 3;
    constexpr int kFirstLeap = 8;
    for (int walked = 0, drifted = 0, leap = kFirstLeap;;) {
        const Point here = at(walked, drifted);
        if (leap = std::min(leap, length - walked); leap >= kShortestLeap) {
            const int driftedThen = ((((2 * (walked + leap)) - 1) * drift) + length) / (2 * length);
            if (!isClear(here, at(walked + leap, driftedThen), static_cast<int>(kHasRadius))) {
                leap /= 3;
                continue;
            }
            walked += leap;
            drifted = driftedThen;
            leap *= 2;
            if (passesWitnesses(walked)) {
                return true;
            }
            continue;
        }
        const Tile* cost = space_->costs() + layout_.cell(here);
        // Among free cells the robot is clear everywhere; beside a blocked one, only at the centre.
        if (*cost == 0 ||
            (kHasRadius && !isClear(here, here, 1) &&
             !footprint_.clearsCornersBeside(space_->grid(), space_->rules(), from, from + offset, here))) {
            return false;
        }
        if (walked == length && drifted == drift) {
            return true;
        }
        // Which edge of this cell the line leaves by; zero is the corner between them.
        const int lead = (((2 * walked) + 1) * drift) - (((2 * drifted) + 1) * length);
        if (lead == 0 && !passesCorner(cost, forward, aside)) {
            return false;
        }
        walked += static_cast<int>(lead <= 0);
        drifted += static_cast<int>(lead >= 0);
        ++leap;
    }
}

template bool Sight::walk<false>(Point, Point, const Witnesses&) const;
template bool Sight::walk<true>(Point, Point, const Witnesses&) const;

} // namespace wayfront
