#include "core/maze/landscapes.h"

#include <algorithm>

namespace wayfront {
namespace {

constexpr int kNoiseScale = 1024;

/// Makes each cell what most of those round it are. `rock` counts each cell with its left and right.
void voteOn(Carver& carver, const std::vector<std::uint8_t>& rock, Span row) {
    const Layout layout = carver.layout();
    const Size size = layout.size();
    const auto around = [&](Cell cell) {
        return rock[cell - layout.stride()] + rock[cell] + rock[cell + layout.stride()];
    };
    // A level votes in place of one that is missing, or a thin map would fill with rock.
    const int up = row.z + 1 < size.levels ? layout.offset(kUp) : 0;
    const int down = row.z > 0 ? layout.offset(kDown) : 0;
    for (Cell cell = layout.cell(row.first()), end = cell + size.width; cell < end; ++cell) {
        const bool isRock = size.hasLevels() ? around(cell + down) + around(cell) + around(cell + up) >= 14
                                             : around(cell) >= 5;
        if (const Tile tile = isRock ? kWall : kFloor; tile != carver.at(cell)) {
            carver.put(cell, tile);
        }
    }
}

/// Adds `weight` times one octave of value noise, from 0 to kNoiseScale, to a row of heights.
void addNoise(std::vector<int>& heights, int y, int period, int weight, std::uint64_t seed) {
    const auto blend = [period](int from, int to, int along) {
        const int t = along * kNoiseScale / period;
        const int eased = t * t / kNoiseScale * ((3 * kNoiseScale) - (2 * t)) / kNoiseScale;
        return from + ((to - from) * eased / kNoiseScale);
    };
    const auto corner = [seed](int column, int row) {
        return Random(seed + (static_cast<std::uint64_t>(row) << 32) + column).below(kNoiseScale);
    };
    const auto post = [&](int column) {
        return blend(corner(column, y / period), corner(column, (y / period) + 1), y % period);
    };
    const int width = static_cast<int>(heights.size());
    for (int left = 0; left < width; left += period) {
        const int from = post(left / period);
        const int to = post((left / period) + 1);
        for (int x = left; x < std::min(left + period, width); ++x) {
            heights[x] += weight * blend(from, to, x - left);
        }
    }
}

} // namespace

void scatterWalls(Carver& carver, int percent) {
    std::int64_t cellsLeft = carver.size().volume();
    std::int64_t wallsLeft = cellsLeft * percent / 100;
    Rect::of(carver.size()).forEachCell([&](Point cell) {
        if (carver.random().below(cellsLeft--) < wallsLeft) {
            --wallsLeft;
            carver.put(carver.layout().cell(cell), kWall);
        }
    });
}

void growCaves(Carver& carver) {
    const Layout layout = carver.layout();
    const Size size = layout.size();
    // With 27 voters, the minority dies out much sooner than with 9.
    scatterWalls(carver, size.hasLevels() ? 49 : 44);
    // For each cell, the rock in it and the cells left and right of it.
    std::vector<std::uint8_t> rock(layout.cellCount(), 3);
    for (int round = 0; round < (size.hasLevels() ? 6 : 4); ++round) {
        for (Cell cell = 1; cell + 1 < rock.size(); ++cell) {
            const auto isRock = [&](Cell each) { return static_cast<int>(carver.at(each) != kFloor); };
            rock[cell] = static_cast<std::uint8_t>(isRock(cell - 1) + isRock(cell) + isRock(cell + 1));
        }

        for (const Span row : Rect::of(size).rows()) {
            voteOn(carver, rock, row);
        }
    }
}

void raiseTerrain(Carver& carver) {
    const int width = carver.size().width;
    const int height = carver.size().height;
    const int period = std::clamp(std::max(width, height) / 5, 4, 128);
    const std::uint64_t hills = carver.random().next();
    const std::uint64_t bumps = carver.random().next();
    std::vector<int> heights(width);
    for (int y = 0; y < height; ++y) {
        std::ranges::fill(heights, 0);
        addNoise(heights, y, period, 11, hills);
        addNoise(heights, y, period / 2, 5, bumps);
        for (int x = 0; x < width; ++x) {
            // Cutting off the low ground leaves plains for a path to prefer.
            const auto cost =
                static_cast<Tile>(std::clamp<int>((heights[x] / kNoiseScale) - 4, kFloor, kMaxCost));
            if (cost != kFloor) {
                carver.put(carver.layout().cell({x, y}), cost);
            }
        }
    }
}

void standShelves(Carver& carver) {
    constexpr int kAisle = 2;
    constexpr int kDepth = 2;
    const Size size = carver.size();
    const int length = 4 + carver.random().below(7);
    const int dock = std::max(kAisle, size.width / (8 + carver.random().below(8)));
    const auto fitting = [](int room, int each) { return std::max(0, room + kAisle) / (each + kAisle); };
    const Size shelves{fitting(size.width - (2 * dock), length), fitting(size.height - (2 * kAisle), kDepth)};
    const Point pitch{length + kAisle, kDepth + kAisle};
    const Point first{(size.width + kAisle - (shelves.width * pitch.x)) / 2,
                      (size.height + kAisle - (shelves.height * pitch.y)) / 2};
    Rect::of(shelves).forEachCell([&](Point shelf) {
        const Point corner = first + Point{shelf.x * pitch.x, shelf.y * pitch.y};
        Rect::spanning(corner, corner + Point{length - 1, kDepth - 1}).forEachCell([&](Point cell) {
            carver.put(carver.layout().cell(cell), kWall);
        });
    });
}

} // namespace wayfront
