#include "core/fleet/roadmap.h"

namespace wayfront::fleet {

Roadmap::Roadmap(const Grid& grid, const Rules& rules)
    : size_(grid.size()),
      stride_((size_.width + kWordBits - 1) / kWordBits * kWordBits),
      free_(wordsInLevel() * size_.levels),
      feet_(size_.hasLevels() ? free_.size() : 0),
      ways_(free_.size() * kWordBits) {
    const auto down = static_cast<int>(stride_);
    const int up = wordsInLevel() * kWordBits;
    const std::array offsets{1, down, -1, -down, up, -up};
    std::ranges::copy(offsets, std::ranges::copy(offsets, offsets_.begin()).out);
    for (const Span row : grid.rows()) {
        addRow(grid, rules, row);
    }
    for (Cell cell = 0; cell < cellCount(); ++cell) {
        if (bool isRoomy = degreeOf(cell) > 2; isRoomy) {
            forEachNeighbour(cell, [&](Cell next) { isRoomy &= degreeOf(next) > 1; });
            ways_[cell] |= static_cast<unsigned>(isRoomy) << kRoomyBit;
        }
    }
}

void Roadmap::addRow(const Grid& grid, const Rules& rules, Span row) {
    const auto join = [this](Cell cell, Direction way, Direction back) {
        ways_[cell] |= 1U << way;
        ways_[cell + offsets_[way]] |= 1U << back;
    };
    const auto isFree = [this](Cell cell) {
        return ((free_[cell / kWordBits] >> (cell % kWordBits)) & 1) != 0;
    };
    const std::span<const Tile> tiles = grid.tiles(row);
    Cell here = cell(row.first());
    for (int x = 0; x < row.right; ++x, ++here) {
        if (rules.costOf(tiles[x]) == 0) {
            continue;
        }
        const Word bit = Word{1} << (here % kWordBits);
        free_[here / kWordBits] |= bit;
        ways_[here] |= ((x + row.y + row.z) & 1U) << kColourBit;
        if (x > 0 && isFree(here - 1)) {
            join(here, kWest, kEast);
        }
        if (isFree(here - stride_)) {
            join(here, kNorth, kSouth);
        }
        if (tiles[x] == kStair && row.z + 1 < size_.levels && grid.at({x, row.y, row.z + 1}) == kStair) {
            feet_[here / kWordBits] |= bit;
            join(here, kStraightDirections, kStraightDirections + 1);
        }
    }
}

std::vector<Point> Roadmap::points(const Path& path) const {
    return {std::from_range, path | std::views::transform([this](Cell cell) { return point(cell); })};
}

} // namespace wayfront::fleet
