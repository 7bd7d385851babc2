#include "core/grid/inflation.h"

#include <array>
#include <cmath>

namespace wayfront {
namespace {

using Byte = std::uint8_t;

// A radius converted from metres, such as 0.15 / 0.05, can fall a hair short of a whole number.
constexpr double kRadiusSlack = 1e-9;

/// For a wall so many columns away, how many rows its margin covers from its own row outwards.
std::array<Byte, 256> rowsCoveredByDistance(double radius) {
    std::array<Byte, 256> rows{};
    for (int distance = 0; distance <= radius; ++distance) {
        rows[distance] = static_cast<Byte>(std::sqrt((radius * radius) - (distance * distance))) + 1;
    }
    return rows;
}

void measureRow(std::span<const Tile> tiles, const std::array<Byte, 256>& rowsCovered, Byte* cover) {
    constexpr int kFar = 255;
    int distance = kFar;
    for (std::size_t x = 0; x < tiles.size(); ++x) {
        distance = (distance + 1) & -static_cast<int>(tiles[x] != kWall);
        cover[x] = static_cast<Byte>(std::min(distance, kFar));
    }
    distance = kFar;
    for (std::size_t x = tiles.size(); x-- > 0;) {
        distance = std::min<int>(distance + 1, cover[x]);
        cover[x] = rowsCovered[distance];
    }
}

void carryOver(const Byte* from, Byte* to, int count) {
    for (int x = 0; x < count; ++x) {
        to[x] = std::max<Byte>(to[x], std::max<Byte>(from[x], 1) - 1);
    }
}

} // namespace

const Grid& Inflation::update(const Grid& grid, double radius) {
    const Rect whole = Rect::of(grid.size());
    radius += kRadiusSlack;
    const std::vector<Rect> changed =
        radius == radius_ && radius >= 1 ? changedAreas(source_, grid) : std::vector{whole};
    source_ = grid;
    radius_ = radius;
    if (radius < 1 || inflated_.size() != grid.size()) {
        inflated_ = grid;
    }
    if (radius >= 1) {
        for (const Rect area : changed) {
            inflate(area.grown(static_cast<int>(radius)).clippedTo(whole));
        }
    }
    return inflated_;
}

void Inflation::inflate(Rect area) {
    const Rect sources = area.grown(static_cast<int>(radius_)).clippedTo(Rect::of(source_.size()));
    const int width = sources.width();
    std::vector<Byte> cover(static_cast<std::size_t>(width) * sources.height());
    const auto coverRow = [&](int y) { return cover.data() + (std::ptrdiff_t{y - sources.top} * width); };

    const auto rowsCovered = rowsCoveredByDistance(radius_);
    for (int y = sources.top; y < sources.bottom; ++y) {
        measureRow(source_.row(y).subspan(sources.left, width), rowsCovered, coverRow(y));
        if (y > sources.top) {
            carryOver(coverRow(y - 1), coverRow(y), width);
        }
    }
    for (int y = sources.bottom - 1; y > area.top; --y) {
        carryOver(coverRow(y), coverRow(y - 1), width);
    }

    for (int y = area.top; y < area.bottom; ++y) {
        const auto tiles = source_.row(y).subspan(area.left, area.width());
        std::transform(tiles.begin(), tiles.end(), coverRow(y) + (area.left - sources.left),
                       inflated_.editRow(y).begin() + area.left, [](Tile tile, Byte covered) {
                           return covered != 0 && tile != kWall ? kMargin : tile;
                       });
    }
}

} // namespace wayfront
