#pragma once

#include "core/base/zeroed_array.h"
#include "core/grid/layout.h"
#include "core/grid/map.h"

namespace wayfront::fleet {

/// A robot's cell at each tick, up to its last arrival.
using Path = std::vector<Cell>;

inline int costOf(const Path& path) {
    return static_cast<int>(path.size()) - 1;
}
inline Cell cellAt(const Path& path, int tick) {
    return path[std::min(tick, costOf(path))];
}

/// Later than any tick, with room to add to it.
constexpr int kForever = 1 << 29;
constexpr int kNobody = -1;

/// The cells and steps that robots may use. It numbers the cells so that each row begins a machine word of
/// bits. Cell 0 is never on the map.
class Roadmap {
public:
    using Word = std::uint64_t;
    static constexpr int kWordBits = 64;
    static constexpr int kMostNeighbours = 6;

    Roadmap(const Grid& grid, const Rules& rules);

    [[nodiscard]] Size size() const { return size_; }
    [[nodiscard]] std::size_t cellCount() const { return ways_.size(); }
    [[nodiscard]] Cell cell(Point point) const {
        return (((point.z * (size_.height + 2)) + point.y + 1) * stride_) + point.x;
    }
    [[nodiscard]] Point point(Cell cell) const {
        const auto row = static_cast<int>(cell / stride_);
        return {static_cast<int>(cell % stride_), (row % (size_.height + 2)) - 1, row / (size_.height + 2)};
    }
    [[nodiscard]] std::vector<Point> points(const Path& path) const;

    /// Its colour on a chessboard, which every step changes.
    [[nodiscard]] unsigned colourOf(Cell cell) const { return ways_[cell] >> kColourBit; }
    [[nodiscard]] int degreeOf(Cell cell) const { return kDegrees[waysFrom(cell)]; }

    /// Whether it is a junction, with no dead end beside it.
    [[nodiscard]] bool isRoomy(Cell cell) const { return contains(ways_[cell], kRoomyBit); }
    /// A bit for each way that is open: east, south, west, north, up and down.
    [[nodiscard]] unsigned waysFrom(Cell cell) const { return ways_[cell] & kAllWays; }
    /// The cell itself if that way is not open. With this, a loop over all ways needs no branch.
    [[nodiscard]] Cell step(Cell cell, Direction way) const {
        return cell + (offsets_[way] & -((ways_[cell] >> way) & 1));
    }
    static constexpr Direction reverseOf(Direction way) {
        return way ^ (way < kStraightDirections ? 2U : 1U);
    }

    /// Calls visit(Cell) for each, beginning `turn` places round from the east.
    template <class Visit>
    void forEachNeighbour(Cell cell, Visit visit, unsigned turn = 0) const {
        const unsigned ways = waysFrom(cell);
        forEachDirection(((ways | (ways << kMostNeighbours)) >> turn) & kAllWays,
                         [&](Direction way) { visit(cell + offsets_[way + turn]); });
    }

    // A bit for each cell.
    [[nodiscard]] int wordsInRow() const { return static_cast<int>(stride_ / kWordBits); }
    [[nodiscard]] int wordsInLevel() const { return wordsInRow() * (size_.height + 2); }
    [[nodiscard]] const std::vector<Word>& freeCells() const { return free_; }
    /// Those from which a stair leads up. Empty on a flat map.
    [[nodiscard]] const std::vector<Word>& stairFeet() const { return feet_; }

private:
    static constexpr unsigned kAllWays = 0x3F;
    static constexpr unsigned kRoomyBit = 6;
    static constexpr unsigned kColourBit = 7;
    static constexpr auto kDegrees = [] {
        std::array<std::uint8_t, kAllWays + 1> degrees{};
        std::ranges::transform(std::views::iota(0U, kAllWays + 1), degrees.begin(), std::popcount<unsigned>);
        return degrees;
    }();

    void addRow(const Grid& grid, const Rules& rules, Span row);

    Size size_;
    Cell stride_;
    std::array<int, 2 * kMostNeighbours> offsets_{}; ///< East, south, west, north, up and down, twice over.
    std::vector<Word> free_;
    std::vector<Word> feet_;
    ZeroedArray<std::uint8_t> ways_;
};

} // namespace wayfront::fleet
