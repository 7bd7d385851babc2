#pragma once

#include "core/grid/geometry.h"

#include <algorithm>
#include <array>
#include <functional>
#include <memory>
#include <span>
#include <vector>

namespace wayfront {

/// What a cell holds: one of the constants below, or the cost of entering it, from 1 to 9.
using Tile = std::uint8_t;
constexpr Tile kWall = 0;
constexpr Tile kFloor = 1;
constexpr Tile kMaxCost = 9;
constexpr Tile kUnknown = 10; ///< Never seen by the robot that made the map.
constexpr Tile kStair = 11;   ///< Floor that is joined to a stair straight above or below it.
constexpr Tile kMargin = 12;  ///< Too near an obstacle for the robot. Occurs in inflated grids only.

constexpr bool isFree(Tile tile) {
    return (tile >= kFloor && tile <= kMaxCost) || tile == kStair;
}
constexpr bool isTerrain(Tile tile) {
    return tile > kFloor && tile <= kMaxCost;
}

bool hasAnyTerrain(std::span<const Tile> tiles);

/// Like std::count, but many times faster on a row of up to 65,535 bytes.
inline int countIn(std::span<const std::uint8_t> row, std::uint8_t wanted) {
    std::uint16_t count = 0;
    for (const std::uint8_t each : row) {
        count += static_cast<std::uint16_t>(each == wanted);
    }
    return count;
}

/// Writes the table's entry for each byte of a row.
inline void lookUp(std::span<const std::uint8_t> row, const std::array<std::uint8_t, 256>& table,
                   std::uint8_t* out) {
#pragma GCC unroll 8
    for (const std::uint8_t each : row) {
        *out++ = table[each];
    }
}

constexpr int kMaxSide = 8192;
constexpr int kMaxLevels = 1024;
constexpr std::int64_t kMaxCells = 1 << 28;

/// Throws an InputError unless the size is within those limits.
Size checkedSize(std::int64_t width, std::int64_t height, std::int64_t levels = 1);

[[noreturn]] void refuseCost(double cost);

/// A tile from a caller. A Tile may be any of the constants; a number of another type is a cost. Throws an
/// InputError unless that is whole and from 0, for a wall, to kMaxCost.
struct CheckedTile {
    template <class Number>
        requires std::is_arithmetic_v<Number>
    // NOLINTNEXTLINE(*-explicit-*): it stands for a plain number.
    constexpr CheckedTile(Number number) {
        constexpr auto kHighest = static_cast<Number>(std::same_as<Number, Tile> ? kMargin : kMaxCost);
        if (std::clamp(number, Number(), kHighest) != number ||
            static_cast<Number>(static_cast<Tile>(number)) != number) {
            refuseCost(static_cast<double>(number));
        }
        tile = static_cast<Tile>(number);
    }

    Tile tile = kWall;
};

/// Levels of tiles with value semantics. Copies share their rows until one is written, so a
/// snapshot takes constant time, and finding what changed since it was taken is cheap.
class Grid {
public:
    Grid() = default;
    /// Throws as checkedSize() does.
    explicit Grid(Size size, CheckedTile fill = kFloor);
    /// Copies each row from where `source` says that it begins.
    Grid(Size size, const std::function<const Tile*(Span)>& source);
    /// The levels of these grids, one on top of the other. They have the same width and height.
    explicit Grid(std::span<const Grid> parts);

    [[nodiscard]] Size size() const { return size_; }
    [[nodiscard]] int width() const { return size_.width; }
    [[nodiscard]] int height() const { return size_.height; }
    [[nodiscard]] int levels() const { return size_.levels; }
    [[nodiscard]] bool hasLevels() const { return size_.hasLevels(); }
    [[nodiscard]] bool contains(Point point) const { return size_.contains(point); }
    /// A Span for each row of each level.
    [[nodiscard]] auto rows() const { return Rect::of(size_).rows(); }

    /// Positions, rows and spans must be on the grid.
    [[nodiscard]] Tile at(Point point) const { return row(point.y, point.z)[point.x]; }
    [[nodiscard]] std::span<const Tile> row(int y, int z = 0) const {
        return {(*bands_)[bandOf(y, z)]->data() + offsetInBand(y), static_cast<std::size_t>(width())};
    }
    [[nodiscard]] std::span<const Tile> tiles(Span span) const {
        return row(span.y, span.z).subspan(span.left, span.width());
    }
    /// One level as a flat grid, which shares its rows.
    [[nodiscard]] Grid level(int z) const;

    void set(Point point, CheckedTile value) { editRow(point.y, point.z)[point.x] = value.tile; }
    /// Writable until the grid is next copied.
    [[nodiscard]] std::span<Tile> editRow(int y, int z = 0);
    [[nodiscard]] std::span<Tile> editTiles(Span span) {
        return editRow(span.y, span.z).subspan(span.left, span.width());
    }
    /// Parts off the grid are ignored.
    void fill(Span span, CheckedTile value);

    /// Whether any cell costs more than 1.
    [[nodiscard]] bool hasTerrain() const;
    [[nodiscard]] std::int64_t cellsOf(Tile tile) const;

    /// For each row that differs from `other`, which has the same size, its first to last difference.
    [[nodiscard]] std::vector<Span> differences(const Grid& other) const;

    bool operator==(const Grid& other) const;
    /// The memory that it takes to keep this grid as well as `other`.
    [[nodiscard]] std::size_t bytesApartFrom(const Grid& other) const;

private:
    static constexpr int kBandRows = 8;
    using Band = std::vector<Tile>;
    using Bands = std::vector<std::shared_ptr<Band>>;

    [[nodiscard]] int bandOf(int y, int z) const { return (z * bandsInLevel_) + (y / kBandRows); }
    /// Calls visit(Span) for each row that differs from `other`'s, while that returns true.
    template <class Visit>
    void forEachDifferingRow(const Grid& other, Visit visit) const;

    [[nodiscard]] std::ptrdiff_t offsetInBand(int y) const { return std::ptrdiff_t{y % kBandRows} * width(); }

    Size size_;
    int bandsInLevel_ = 0;
    std::shared_ptr<Bands> bands_;
};

/// Where `now` differs from `before`, as a few rectangles: all of it if the size changed.
std::vector<Rect> changedAreas(const Grid& before, const Grid& now);

} // namespace wayfront
