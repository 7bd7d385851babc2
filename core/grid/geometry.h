#pragma once

#include <algorithm>
#include <cstdint>
#include <ranges>
#include <string>

namespace wayfront {

/// A position: x is the column and y the row, both from 0 at the top left, and z the level, from 0 at
/// the bottom.
struct Point {
    int x = 0;
    int y = 0;
    int z = 0;

    friend constexpr bool operator==(Point, Point) = default;
    friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
    friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
    friend constexpr Point operator*(Point a, int factor) {
        return {a.x * factor, a.y * factor, a.z * factor};
    }

    [[nodiscard]] constexpr Point onLevel(int level) const { return {x, y, level}; }
};

constexpr std::int64_t dot(Point a, Point b) {
    return (std::int64_t{a.x} * b.x) + (std::int64_t{a.y} * b.y) + (std::int64_t{a.z} * b.z);
}

constexpr std::int64_t squaredLength(Point offset) {
    return dot(offset, offset);
}

/// Whether a path through these three points, each differing from the last, goes straight on at b.
constexpr bool isStraight(Point a, Point b, Point c) {
    const Point in = b - a;
    const Point out = c - b;
    return dot(in, out) > 0 && dot(in, out) * dot(in, out) == squaredLength(in) * squaredLength(out);
}

/// Of a map: a stack of equal levels, of which a flat map has one.
struct Size {
    int width = 0;
    int height = 0;
    int levels = 1;

    friend constexpr bool operator==(Size, Size) = default;

    [[nodiscard]] constexpr bool hasLevels() const { return levels > 1; }
    /// The cells of one level.
    [[nodiscard]] constexpr std::int64_t area() const { return std::int64_t{width} * height; }
    /// The cells of all levels.
    [[nodiscard]] constexpr std::int64_t volume() const { return area() * levels; }
    [[nodiscard]] constexpr Point lastCell() const { return {width - 1, height - 1, levels - 1}; }
    [[nodiscard]] constexpr bool contains(Point p) const {
        return p.x >= 0 && p.y >= 0 && p.z >= 0 && p.x < width && p.y < height && p.z < levels;
    }
    [[nodiscard]] constexpr Point clamp(Point p) const {
        return {std::clamp(p.x, 0, width - 1), std::clamp(p.y, 0, height - 1),
                std::clamp(p.z, 0, levels - 1)};
    }
};

/// "width×height", and "×levels" if there are several.
inline std::string toString(Size size) {
    return std::to_string(size.width) + "×" + std::to_string(size.height) +
           (size.hasLevels() ? "×" + std::to_string(size.levels) : "");
}

/// "x,y", or "x,y,z" on a map with levels and for a point above or below a flat one.
inline std::string toString(Point point, Size map = {}) {
    return std::to_string(point.x) + "," + std::to_string(point.y) +
           (map.hasLevels() || point.z != 0 ? "," + std::to_string(point.z) : "");
}

struct Rect;

/// The cells of row y on level z from left up to but not including right.
struct Span {
    int y = 0;
    int left = 0;
    int right = 0;
    int z = 0;

    [[nodiscard]] constexpr int width() const { return right - left; }
    [[nodiscard]] constexpr Point first() const { return {left, y, z}; }
    [[nodiscard]] constexpr Rect rect() const;
};

/// Goes down the rows of a Rect, and then up its levels. It spares short rows a division each.
struct RowIterator {
    using value_type = Span;
    using difference_type = int;

    Span row;
    int top = 0;
    int bottom = 0;

    constexpr Span operator*() const { return row; }
    constexpr RowIterator& operator++() {
        if (++row.y == bottom) {
            row.y = top;
            ++row.z;
        }
        return *this;
    }
    constexpr RowIterator operator++(int) {
        const RowIterator before = *this;
        ++*this;
        return before;
    }
    constexpr bool operator==(const RowIterator& other) const {
        return row.z == other.row.z && row.y == other.row.y;
    }
};

/// The cells from left, top up to but not including right, bottom, on the levels from low up to but not
/// including high.
struct Rect {
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;
    int low = 0;
    int high = 1;

    static constexpr Rect of(Size size) { return {0, 0, size.width, size.height, 0, size.levels}; }
    /// The smallest that holds both cells.
    static constexpr Rect spanning(Point a, Point b) {
        return {std::min(a.x, b.x),     std::min(a.y, b.y), std::max(a.x, b.x) + 1,
                std::max(a.y, b.y) + 1, std::min(a.z, b.z), std::max(a.z, b.z) + 1};
    }
    /// The cells up to `reach` columns and rows, and so many levels, from one.
    static constexpr Rect around(Point cell, int reach, int levels = 0) {
        return spanning(cell, cell).grown(reach, levels);
    }

    friend constexpr bool operator==(Rect, Rect) = default;

    [[nodiscard]] constexpr int width() const { return right - left; }
    [[nodiscard]] constexpr int height() const { return bottom - top; }
    [[nodiscard]] constexpr int levels() const { return high - low; }
    [[nodiscard]] constexpr bool empty() const { return right <= left || bottom <= top || high <= low; }
    [[nodiscard]] constexpr std::size_t volume() const {
        return empty() ? 0 : static_cast<std::size_t>(width()) * height() * levels();
    }
    [[nodiscard]] constexpr bool contains(Point p) const {
        return p.x >= left && p.x < right && p.y >= top && p.y < bottom && p.z >= low && p.z < high;
    }
    /// Of its cells, of which there is at least one.
    [[nodiscard]] constexpr Point nearestTo(Point p) const {
        return {std::clamp(p.x, left, right - 1), std::clamp(p.y, top, bottom - 1),
                std::clamp(p.z, low, high - 1)};
    }
    /// Of a cell in it, counting row by row from the lowest level.
    [[nodiscard]] constexpr std::size_t indexOf(Point p) const {
        return (((static_cast<std::size_t>(p.z - low) * height()) + p.y - top) * width()) + p.x - left;
    }
    /// A Span for each row, in that order.
    [[nodiscard]] constexpr auto rows() const {
        return std::ranges::subrange(RowIterator{{top, left, right, empty() ? high : low}, top, bottom},
                                     RowIterator{{top, left, right, high}, top, bottom});
    }
    /// Calls visit(Point) for each cell, in that order.
    template <class Visit>
    constexpr void forEachCell(Visit visit) const {
        for (const Span row : rows()) {
            for (int x = left; x < right; ++x) {
                visit(Point{x, row.y, row.z});
            }
        }
    }
    [[nodiscard]] constexpr Rect onLevel(int z) const { return {left, top, right, bottom, z, z + 1}; }
    [[nodiscard]] constexpr Rect grown(int margin, int levels = 0) const {
        return {left - margin, top - margin, right + margin, bottom + margin, low - levels, high + levels};
    }
    [[nodiscard]] constexpr Rect clippedTo(Rect other) const {
        return {std::max(left, other.left),     std::max(top, other.top), std::min(right, other.right),
                std::min(bottom, other.bottom), std::max(low, other.low), std::min(high, other.high)};
    }
    [[nodiscard]] constexpr Rect united(Rect other) const {
        if (empty() || other.empty()) {
            return empty() ? other : *this;
        }
        return {std::min(left, other.left),     std::min(top, other.top), std::max(right, other.right),
                std::max(bottom, other.bottom), std::min(low, other.low), std::max(high, other.high)};
    }
};

constexpr Rect Span::rect() const {
    return {left, y, right, y + 1, z, z + 1};
}

} // namespace wayfront
