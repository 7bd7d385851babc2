#include "core/grid/inflation.h"

#include <array>
#include <cmath>
#include <utility>

namespace wayfront {
namespace {

using Byte = std::uint8_t;

/// For an obstacle so many columns away, how many rows its margin covers from its own row outwards.
std::array<Byte, 256> rowsCoveredByDistance(const Footprint& footprint) {
    std::array<Byte, 256> rows{};
    for (int distance = 0; distance <= footprint.reach(); ++distance) {
        rows[distance] = static_cast<Byte>(footprint.rowsReachedAt(distance) + 1);
    }
    return rows;
}

void measureRow(std::span<const Tile> tiles, Rules rules, const std::array<Byte, 256>& rowsCovered,
                Byte* cover) {
    std::ranges::transform(
        tiles, cover, [rules](Tile tile) { return static_cast<Byte>(rules.isObstacle(tile) ? 0 : 0xFF); });
    constexpr int kFar = 255;
    int distance = kFar;
    for (std::size_t x = 0; x < tiles.size(); ++x) {
        distance = std::min<int>(distance + 1, cover[x]);
        cover[x] = static_cast<Byte>(distance);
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

const Grid& Inflation::update(const Grid& grid, const Rules& rules) {
    const Footprint footprint(rules.radius);
    const Rect whole = Rect::of(grid.size());
    const Rules before = std::exchange(rules_, rules);
    if (footprint.reach() == 0) {
        return inflated_ = grid;
    }
    const bool sameRules = rules.radius == before.radius && rules.crossUnknown == before.crossUnknown;
    const std::vector<Rect> changed = sameRules ? changedAreas(source_, grid) : std::vector{whole};
    source_ = grid;
    if (inflated_.size() != grid.size()) {
        inflated_ = grid;
    }
    for (const Rect area : changed) {
        inflate(area.grown(footprint.reach()).clippedTo(whole), footprint);
    }
    return inflated_;
}

void Inflation::inflate(Rect area, const Footprint& footprint) {
    const Rect sources = area.grown(footprint.reach()).clippedTo(Rect::of(source_.size()));
    const int width = sources.width();
    std::vector<Byte> cover(static_cast<std::size_t>(width) * sources.height());
    const auto coverRow = [&](int y) { return cover.data() + (std::ptrdiff_t{y - sources.top} * width); };

    const auto rowsCovered = rowsCoveredByDistance(footprint);
    for (int y = sources.top; y < sources.bottom; ++y) {
        measureRow(source_.row(y).subspan(sources.left, width), rules_, rowsCovered, coverRow(y));
        if (y > sources.top) {
            carryOver(coverRow(y - 1), coverRow(y), width);
        }
    }
    for (int y = sources.bottom - 1; y > area.top; --y) {
        carryOver(coverRow(y), coverRow(y - 1), width);
    }

    for (int y = area.top; y < area.bottom; ++y) {
        const auto tiles = source_.row(y).subspan(area.left, area.width());
        std::ranges::transform(tiles, std::span(coverRow(y) + (area.left - sources.left), tiles.size()),
                               inflated_.editRow(y).begin() + area.left,
                               [rules = rules_](Tile tile, Byte covered) {
                                   return covered != 0 && !rules.isObstacle(tile) ? kMargin : tile;
                               });
    }
}

void addObstacle(Grid& inflated, const Rules& rules, Point cell) {
    const Footprint footprint(rules.radius);
    const Rect rows = Rect::around(cell, footprint.reach()).clippedTo(Rect::of(inflated.size()));
    for (int y = rows.top; y < rows.bottom && footprint.reach() > 0; ++y) {
        const Rect area = Rect::around(cell, footprint.rowsReachedAt(std::abs(y - cell.y))).clippedTo(rows);
        std::ranges::replace_if(
            inflated.editRow(y).subspan(area.left, area.width()),
            [&rules](Tile tile) { return !rules.isObstacle(tile); }, kMargin);
    }
    inflated.set(cell, kWall);
}

Directions legalStepsAt(const Grid& inflated, const Rules& rules, Point cell) {
    unsigned free = 0;
    for (Direction direction = 0; direction < kDirections; ++direction) {
        free |= static_cast<unsigned>(isStandable(inflated, rules, cell + kSteps[direction])) << direction;
    }
    return Footprint(rules.radius)
        .withoutGrazes(inflated, rules, cell, legalSteps(rules.moves, static_cast<Directions>(free)));
}

} // namespace wayfront
