#pragma once

#include <algorithm>
#include <cstdint>
#include <string>

namespace wayfront {

/// A position: x is the column and y the row, both from 0 at the top left.
struct Point {
    int x = 0;
    int y = 0;

    friend constexpr bool operator==(Point, Point) = default;
    friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Point operator*(Point a, int factor) { return {a.x * factor, a.y * factor}; }
};

constexpr std::int64_t squaredLength(Point offset) {
    return (std::int64_t{offset.x} * offset.x) + (std::int64_t{offset.y} * offset.y);
}

/// Whether a path through these three points, each differing from the last, goes straight on at b.
constexpr bool isStraight(Point a, Point b, Point c) {
    const Point in = b - a;
    const Point out = c - b;
    return in.x * out.y == in.y * out.x && (in.x * out.x) + (in.y * out.y) > 0;
}

/// "x,y"
inline std::string toString(Point point) {
    return std::to_string(point.x) + "," + std::to_string(point.y);
}

struct Size {
    int width = 0;
    int height = 0;

    friend constexpr bool operator==(Size, Size) = default;
    [[nodiscard]] constexpr std::int64_t area() const { return std::int64_t{width} * height; }
    [[nodiscard]] constexpr bool contains(Point p) const {
        return p.x >= 0 && p.y >= 0 && p.x < width && p.y < height;
    }
    [[nodiscard]] constexpr Point clamp(Point p) const {
        return {std::clamp(p.x, 0, width - 1), std::clamp(p.y, 0, height - 1)};
    }
};

/// "width×height"
inline std::string toString(Size size) {
    return std::to_string(size.width) + "×" + std::to_string(size.height);
}

/// The cells from left, top up to but not including right, bottom.
struct Rect {
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;

    static constexpr Rect of(Size size) { return {0, 0, size.width, size.height}; }
    /// The smallest rectangle that holds both cells.
    static constexpr Rect spanning(Point a, Point b) {
        return {std::min(a.x, b.x), std::min(a.y, b.y), std::max(a.x, b.x) + 1, std::max(a.y, b.y) + 1};
    }

    /// The cells up to `reach` columns and rows from one.
    static constexpr Rect around(Point cell, int reach) { return spanning(cell, cell).grown(reach); }

    friend constexpr bool operator==(Rect, Rect) = default;
    [[nodiscard]] constexpr int width() const { return right - left; }
    [[nodiscard]] constexpr int height() const { return bottom - top; }
    [[nodiscard]] constexpr bool empty() const { return right <= left || bottom <= top; }
    [[nodiscard]] constexpr bool contains(Point p) const {
        return p.x >= left && p.x < right && p.y >= top && p.y < bottom;
    }
    /// Of a cell in it, counting row by row.
    [[nodiscard]] constexpr std::size_t indexOf(Point p) const {
        return (static_cast<std::size_t>(p.y - top) * width()) + p.x - left;
    }
    [[nodiscard]] constexpr Rect grown(int margin) const {
        return {left - margin, top - margin, right + margin, bottom + margin};
    }
    [[nodiscard]] constexpr Rect clippedTo(Rect other) const {
        return {std::max(left, other.left), std::max(top, other.top), std::min(right, other.right),
                std::min(bottom, other.bottom)};
    }
    [[nodiscard]] constexpr Rect united(Rect other) const {
        if (empty() || other.empty()) {
            return empty() ? other : *this;
        }
        return {std::min(left, other.left), std::min(top, other.top), std::max(right, other.right),
                std::max(bottom, other.bottom)};
    }
};

/// The cells of row y from left up to but not including right.
struct Span {
    int y = 0;
    int left = 0;
    int right = 0;

    [[nodiscard]] constexpr Rect rect() const { return {left, y, right, y + 1}; }
};

} // namespace wayfront
