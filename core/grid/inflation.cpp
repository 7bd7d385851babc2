#include "core/grid/inflation.h"

#include <array>
#include <cmath>
#include <numeric>
#include <utility>

namespace wayfront {
namespace {

using Byte = std::uint8_t;

using ByDistance = std::array<Byte, 256>;

/// For an obstacle so many columns away, and `beside` cells along a second axis: how many cells its
/// margin covers along the third, from its own outwards.
ByDistance coverByDistance(const Footprint& footprint, int beside) {
    ByDistance cover{};
    for (int distance = 0; distance <= footprint.reach(); ++distance) {
        cover[distance] = static_cast<Byte>(footprint.reachAt(distance, beside) + 1);
    }
    return cover;
}

/// Writes the table's entry for the distance from each tile to the nearest obstacle among them.
void measureRow(std::span<const Tile> tiles, Rules rules, const ByDistance& table, Byte* cover) {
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
        cover[x] = table[distance];
    }
}

/// Carries cover on from each line of `length` bytes to the next, and then back, losing one each time.
void spread(std::span<Byte> cover, std::size_t length) {
    const auto carry = [length](const Byte* from, Byte* to) {
        for (std::size_t x = 0; x < length; ++x) {
            to[x] = std::max<Byte>(to[x], std::max<Byte>(from[x], 1) - 1);
        }
    };
    for (std::size_t line = length; line < cover.size(); line += length) {
        carry(&cover[line - length], &cover[line]);
    }
    for (std::size_t line = cover.size() - length; line > 0; line -= length) {
        carry(&cover[line], &cover[line - length]);
    }
}

/// `sources` is on one level.
std::vector<Byte> coverOfDisc(const Grid& grid, const Rules& rules, Rect sources) {
    std::vector<Byte> cover(sources.volume());
    const ByDistance rowsCovered = coverByDistance(Footprint(rules), 0);
    for (const Span row : sources.rows()) {
        measureRow(grid.tiles(row), rules, rowsCovered, &cover[sources.indexOf(row.first())]);
    }
    spread(cover, sources.width());
    return cover;
}

std::vector<Byte> coverOfBall(const Grid& grid, const Rules& rules, Rect sources) {
    const Footprint footprint(rules);
    std::vector<ByDistance> levelsCovered;
    for (int rows = 0; rows <= footprint.reach(); ++rows) {
        levelsCovered.push_back(coverByDistance(footprint, rows));
    }
    ByDistance itself{};
    std::ranges::iota(itself, Byte{0});
    std::vector<Byte> cover(sources.volume());
    std::vector<Byte> distances(sources.width());
    for (const Span row : sources.rows()) {
        if (countIn(grid.tiles(row), kFloor) == row.width()) {
            continue;
        }
        measureRow(grid.tiles(row), rules, itself, distances.data());
        for (const Span near : row.rect().grown(footprint.reach()).clippedTo(sources).rows()) {
            const ByDistance& table = levelsCovered[std::abs(near.y - row.y)];
            Byte* out = &cover[sources.indexOf(near.first())];
            for (const Byte distance : distances) {
                *out = std::max(*out, table[distance]);
                ++out;
            }
        }
    }
    spread(cover, sources.onLevel(0).volume());
    return cover;
}

} // namespace

const Grid& Inflation::update(const Grid& grid, const Rules& rules) {
    const Footprint footprint(rules);
    const Rect whole = Rect::of(grid.size());
    const Rules before = std::exchange(rules_, rules);
    if (footprint.reach() == 0) {
        return inflated_ = grid;
    }
    const bool sameRules = rules.radius == before.radius && rules.crossUnknown == before.crossUnknown &&
                           isVolume(rules.moves) == isVolume(before.moves);
    const std::vector<Rect> changed = sameRules ? changedAreas(source_, grid) : std::vector{whole};
    source_ = grid;
    if (inflated_.size() != grid.size()) {
        inflated_ = grid;
    }
    for (const Rect each : changed) {
        const Rect area = footprint.around(each).clippedTo(whole);
        const Rect sources = footprint.around(area).clippedTo(whole);
        if (isVolume(rules.moves) && grid.hasLevels()) {
            markMargin(area, sources, coverOfBall(grid, rules, sources));
            continue;
        }
        for (int z = area.low; z < area.high; ++z) {
            markMargin(area.onLevel(z), sources.onLevel(z), coverOfDisc(grid, rules, sources.onLevel(z)));
        }
    }
    return inflated_;
}

void Inflation::markMargin(Rect area, Rect sources, std::span<const std::uint8_t> cover) {
    for (const Span row : area.rows()) {
        std::ranges::transform(source_.tiles(row), cover.subspan(sources.indexOf(row.first()), row.width()),
                               inflated_.editTiles(row).begin(), [rules = rules_](Tile tile, Byte covered) {
                                   return covered != 0 && !rules.isObstacle(tile) ? kMargin : tile;
                               });
    }
}

void addObstacle(Grid& inflated, const Rules& rules, Point cell) {
    const Footprint footprint(rules);
    for (Span row :
         footprint.around(Rect::spanning(cell, cell)).clippedTo(Rect::of(inflated.size())).rows()) {
        if (const int reach = footprint.reachAt(std::abs(row.y - cell.y), std::abs(row.z - cell.z));
            reach >= 0) {
            row.left = std::max(row.left, cell.x - reach);
            row.right = std::min(row.right, cell.x + reach + 1);
            std::ranges::replace_if(
                inflated.editTiles(row), [&rules](Tile tile) { return !rules.isObstacle(tile); }, kMargin);
        }
    }
    inflated.set(cell, kWall);
}

unsigned legalStepsAt(const Grid& inflated, const Rules& rules, Point cell) {
    const auto flatStepsAt = [&](Point from) {
        unsigned free = 0;
        for (Direction direction = 0; direction < kFlatDirections; ++direction) {
            free |= static_cast<unsigned>(isStandable(inflated, rules, from + kSteps[direction]))
                    << direction;
        }
        return legalSteps(rules.moves, static_cast<Directions>(free));
    };
    const Directions flat = Footprint(rules).withoutGrazes(inflated, rules, cell, flatStepsAt(cell));
    unsigned steps = flat;
    for (const Direction vertical : {kUp, kDown}) {
        if (const Point beyond = cell + kSteps[vertical];
            inflated.contains(beyond) && rules.joins(inflated.at(cell), inflated.at(beyond))) {
            steps |= legalClimbs(rules.moves, vertical, flat, flatStepsAt(beyond));
        }
    }
    return steps;
}

} // namespace wayfront
