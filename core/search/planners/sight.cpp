#include "core/search/planners/sight.h"

namespace wayfront {
namespace {

constexpr std::uint8_t kMaxClearance = 250;

/// Lowers each clearance in `row` to one more than the least of the three cells in `beside` it.
void spreadAcross(const std::uint8_t* beside, std::uint8_t* row, int width) {
    for (int x = 0; x < width; ++x) {
        row[x] =
            std::min<std::uint8_t>(row[x], std::min(std::min(beside[x - 1], beside[x]), beside[x + 1]) + 1);
    }
}

void spreadAlong(std::uint8_t* cell, int step, int width) {
    for (int clearance = 0; width-- > 0; cell += step) {
        clearance = std::min<int>(clearance + 1, *cell);
        *cell = static_cast<std::uint8_t>(clearance);
    }
}

} // namespace

Sight::Sight(const SearchSpace& space)
    : space_(&space),
      footprint_(space.rules()),
      layout_(space.layout()),
      cornerRule_(std::max(withinLevel(space.rules().moves), Moves::Eight)),
      clearance_(layout_.cellCount()) {
    std::transform(space.costs(), space.costs() + layout_.cellCount(), clearance_.begin(),
                   [](Tile cost) { return cost == 0 ? 0 : kMaxClearance; });
    const auto [width, height, levels] = layout_.size();
    for (int z = 0; z < levels; ++z) {
        const auto row = [this, z](int y) { return &clearance_[layout_.cell({0, y, z})]; };
        for (int y = 0; y < height; ++y) {
            spreadAcross(row(y - 1), row(y), width);
            spreadAlong(row(y), 1, width);
        }
        for (int y = height - 1; y >= 0; --y) {
            spreadAcross(row(y + 1), row(y), width);
            spreadAlong(row(y) + width - 1, -1, width);
        }
    }
}

template <bool kHasRadius>
bool Sight::walk(Cell first, int columns, int rows) const {
    // Walk `length` cells along the longer axis while drifting `drift` cells along the other.
    int length = std::abs(columns);
    int drift = std::abs(rows);
    int along = layout_.offset(columns > 0 ? kEast : kWest);
    int across = layout_.offset(rows > 0 ? kSouth : kNorth);
    if (drift > length) {
        std::swap(length, drift);
        std::swap(along, across);
    }
    const std::uint8_t* origin = &clearance_[first];
    const Point from = kHasRadius ? layout_.point(first) : Point();
    for (int walked = 0, drifted = 0;;) {
        const std::uint8_t* here = origin + ((walked * along) + (drifted * across));
        if (*here == 0) {
            return false;
        }
        // Among free cells the robot is clear everywhere; beside a blocked one, only at the centre.
        if (kHasRadius && *here == 1 &&
            !footprint_.clearsCornersBeside(space_->grid(), space_->rules(), from,
                                            from + Point{columns, rows},
                                            layout_.point(static_cast<Cell>(here - clearance_.data())))) {
            return false;
        }
        const int left = std::max(length - walked, drift - drifted);
        if (left == 0 || left + static_cast<int>(kHasRadius) < *here) {
            return true;
        }
        if (*here > 3) {
            walked += *here - 2;
            drifted = ((((2 * walked) - 1) * drift) + length) / (2 * length);
            continue;
        }
        // Which edge of this cell the line leaves by; zero is the corner between them.
        const int lead = (((2 * walked) + 1) * drift) - (((2 * drifted) + 1) * length);
        if (lead == 0) {
            constexpr Direction kSouthEast = directionOf({1, 1}); // The rule is alike at every corner.
            const unsigned free = (static_cast<unsigned>(here[along] != 0) << kEast) |
                                  (static_cast<unsigned>(here[across] != 0) << kSouth) | (1U << kSouthEast);
            if (!contains(legalSteps(cornerRule_, static_cast<Directions>(free)), kSouthEast)) {
                return false;
            }
        }
        walked += static_cast<int>(lead <= 0);
        drifted += static_cast<int>(lead >= 0);
    }
}

template bool Sight::walk<false>(Cell, int, int) const;
template bool Sight::walk<true>(Cell, int, int) const;

} // namespace wayfront
