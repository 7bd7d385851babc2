#include "core/formats/pictures/margin.h"

#include <cmath>
#include <numeric>

namespace wayfront {
namespace {

/// The stretch that has most of the ink, if one has, or else all that has any. A grid line's width
/// of paper does not break a stretch.
std::pair<int, int> heaviestStretch(std::span<const int> ink) {
    struct Stretch {
        int begin;
        int end;
        std::int64_t mass = 0;
    };
    const int widestLine = 2 + static_cast<int>(ink.size() / 200);
    std::vector<Stretch> stretches;
    for (int at = 0; at < std::ssize(ink); ++at) {
        if (ink[at] > 0) {
            if (stretches.empty() || at - stretches.back().end > widestLine) {
                stretches.push_back({at, at});
            }
            stretches.back().end = at + 1;
            stretches.back().mass += ink[at];
        }
    }
    if (stretches.empty()) {
        return {};
    }
    const Stretch heaviest = std::ranges::max(stretches, {}, &Stretch::mass);
    return 10 * heaviest.mass >= 7 * std::reduce(ink.begin(), ink.end(), std::int64_t{0})
               ? std::pair(heaviest.begin, heaviest.end)
               : std::pair(stretches.front().begin, stretches.back().end);
}

/// For each place along one side of `bounds`, how much paper there is before the first ink.
std::vector<int> depthsFrom(const SymbolGrid& pixels, Rect bounds, Point inward) {
    const Point along{std::abs(inward.y), std::abs(inward.x)};
    std::vector<int> depths;
    for (Point edge{inward.x < 0 ? bounds.right - 1 : bounds.left,
                    inward.y < 0 ? bounds.bottom - 1 : bounds.top};
         bounds.contains(edge); edge = edge + along) {
        int& depth = depths.emplace_back(0);
        while (bounds.contains(edge + (inward * depth)) && pixels.at(edge + (inward * depth)) != kInk) {
            ++depth;
        }
    }
    return depths;
}

/// The share of the depths that lie on their own convex hull, or just behind it.
double shareOnHull(std::span<const int> depths) {
    std::vector<Point> hull;
    for (int x = 0; x < std::ssize(depths); ++x) {
        const auto isAboveChord = [&](Point a, Point b) {
            return (b.y - a.y) * (x - a.x) >= (depths[x] - a.y) * (b.x - a.x);
        };
        while (hull.size() > 1 && isAboveChord(hull.end()[-2], hull.back())) {
            hull.pop_back();
        }
        hull.push_back({x, depths[x]});
    }
    const double slack = 1.5 + (static_cast<double>(depths.size()) / 100);
    int near = 1;
    for (std::size_t i = 1; i < hull.size(); ++i) {
        const Point from = hull[i - 1];
        const Point to = hull[i];
        for (int x = from.x; x < to.x; ++x) {
            near += static_cast<int>(
                depths[x] <=
                slack + std::lerp(from.y, to.y, static_cast<double>(x - from.x) / (to.x - from.x)));
        }
    }
    return near / static_cast<double>(depths.size());
}

constexpr std::array<Point, 4> kInwards{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}};

} // namespace

Rect drawingBounds(const SymbolGrid& pixels) {
    std::vector<int> byRow(pixels.size.height);
    for (int y = 0; y < pixels.size.height; ++y) {
        byRow[y] = countIn(pixels.row(y), kInk);
    }
    const auto [top, bottom] = heaviestStretch(byRow);
    std::vector<int> byColumn(pixels.size.width);
    for (int y = top; y < bottom; ++y) {
        std::ranges::transform(pixels.row(y), byColumn, byColumn.begin(), [](std::uint8_t cell, int ink) {
            return ink + static_cast<int>(cell == kInk);
        });
    }
    const auto [left, right] = heaviestStretch(byColumn);
    return {left, top, right, bottom};
}

RunLengths runLengthsIn(const SymbolGrid& pixels, Rect bounds) {
    constexpr int kRows = 200;
    std::array<double, 2> runs{};
    std::array<double, 2> lengths{};
    std::vector<int> inkByLength(bounds.width() + 1);
    double singles = 0;
    double rows = 0;
    for (int y = bounds.top; y < bounds.bottom; y += (bounds.height() / kRows) | 1) {
        const auto row = pixels.row(y);
        for (int x = bounds.left + 1, begin = -1; x < bounds.right; ++x) {
            if (const bool wasInk = row[x - 1] == kInk; wasInk != (row[x] == kInk)) {
                runs[static_cast<int>(wasInk)] += static_cast<double>(begin >= 0);
                lengths[static_cast<int>(wasInk)] += begin >= 0 ? x - begin : 0;
                singles += static_cast<double>(!wasInk && x - begin == 1);
                inkByLength[begin >= 0 ? x - begin : 0] += static_cast<int>(wasInk && begin >= 0);
                begin = x;
            }
        }
        ++rows;
    }
    const double paper = std::max(1.0, runs[0]);
    return {lengths[0] / paper, lengths[1] / std::max(1.0, runs[1]),
            static_cast<int>(std::ranges::max_element(inkByLength) - inkByLength.begin()), singles / paper,
            (runs[0] + runs[1]) / std::max(1.0, rows)};
}

bool isWalledIn(const SymbolGrid& pixels, Rect bounds) {
    return !bounds.empty() && runLengthsIn(pixels, bounds).perRow >= 1.5 &&
           std::ranges::all_of(kInwards, [&](Point inward) {
               return shareOnHull(depthsFrom(pixels, bounds, inward)) >= 0.7;
           });
}

bool isFramed(const SymbolGrid& pixels, Rect bounds) {
    Rect inside = bounds;
    const auto isClear = [&] {
        const int y = (inside.top + inside.bottom) / 2;
        const int x = (inside.left + inside.right) / 2;
        return pixels.at({inside.left, y}) != kInk && pixels.at({inside.right - 1, y}) != kInk &&
               pixels.at({x, inside.top}) != kInk && pixels.at({x, inside.bottom - 1}) != kInk;
    };
    while (!inside.empty() && !isClear()) {
        inside = {inside.left + 1, inside.top + 1, inside.right - 1, inside.bottom - 1};
    }
    if (inside.empty() || inside == bounds ||
        countIn(pixels.row(inside.top).subspan(inside.left, inside.width()), kInk) > 0) {
        return false;
    }
    SymbolGrid inner = pixels;
    inner.crop(inside);
    const Rect drawing = drawingBounds(inner);
    return drawing.left > 0 && drawing.right < inner.size.width && drawing.bottom < inner.size.height &&
           3 * Size{drawing.width(), drawing.height()}.area() > inner.size.area() &&
           isWalledIn(inner, drawing);
}

void fillOutside(SymbolGrid& pixels) {
    std::array<std::vector<int>, kInwards.size()> depths;
    std::ranges::transform(kInwards, depths.begin(),
                           [&](Point inward) { return depthsFrom(pixels, Rect::of(pixels.size), inward); });
    const auto& [left, right, top, bottom] = depths;
    const auto outside = static_cast<std::uint8_t>(pixels.symbols.size());
    pixels.symbols.push_back({"outside", 0, {}, Meaning::Wall});
    const auto [width, height, levels] = pixels.size;
    for (int y = 0; y < height; ++y) {
        // A door is open to the outside along only one axis.
        for (int x = 0; x < width; ++x) {
            if ((x < left[y] || x >= width - right[y]) && (y < top[x] || y >= height - bottom[x])) {
                pixels.cells[Rect::of(pixels.size).indexOf({x, y})] = outside;
            }
        }
    }
}

} // namespace wayfront
