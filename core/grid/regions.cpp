#include "core/grid/regions.h"

namespace wayfront {

std::int64_t areaOf(const Shape& shape) {
    return std::ranges::fold_left(shape, std::int64_t{0},
                                  [](std::int64_t sum, Span span) { return sum + span.right - span.left; });
}

Shape largestRegion(std::vector<std::uint8_t> pending, Size size, const Climbs& climbs) {
    Shape largest;
    std::int64_t most = 0;
    for (auto next = pending.begin(); (next = std::find(next, pending.end(), 1)) != pending.end();) {
        const auto index = static_cast<int>(next - pending.begin());
        Shape region = takeRegion(
            pending, size,
            {index % size.width, index / size.width % size.height, static_cast<int>(index / size.area())},
            climbs);
        if (const std::int64_t cells = areaOf(region); cells > most) {
            most = cells;
            largest = std::move(region);
        }
    }
    return largest;
}

Shape takeRegion(std::vector<std::uint8_t>& pending, Size size, Point seed, const Climbs& climbs) {
    Shape region;
    const auto takeRunsTouching = [&](Span span) {
        const auto [y, left, right, z] = span;
        if (y < 0 || y >= size.height) {
            return;
        }
        std::uint8_t* row = &pending[Rect::of(size).indexOf({0, y, z})];
        for (int x = left; x < right; ++x) {
            if (row[x] == 0) {
                continue;
            }
            int first = x;
            for (; first > 0 && row[first - 1] != 0; --first) {
                row[first - 1] = 0;
            }
            for (; x < size.width && row[x] != 0; ++x) {
                row[x] = 0;
            }
            region.push_back({y, first, x, z});
        }
    };
    takeRunsTouching({seed.y, seed.x, seed.x + 1, seed.z});
    for (std::size_t done = 0; done < region.size();) {
        const Span span = region[done++];
        takeRunsTouching({span.y - 1, span.left, span.right, span.z});
        takeRunsTouching({span.y + 1, span.left, span.right, span.z});
        if (climbs) {
            std::ranges::for_each(climbs(span), takeRunsTouching);
        }
    }
    return region;
}

Climbs climbsOf(const Map& map) {
    if (!map.grid.hasLevels()) {
        return {};
    }
    return [&map](Span span) {
        Shape beyond;
        for (const int z : {span.z - 1, span.z + 1}) {
            if (z < 0 || z >= map.grid.levels()) {
                continue;
            }
            if (isVolume(map.rules.moves)) {
                beyond.push_back({span.y, span.left, span.right, z});
                continue;
            }
            for (int x = span.left; x < span.right; ++x) {
                if (map.rules.joins(map.grid.at({x, span.y, span.z}), map.grid.at({x, span.y, z}))) {
                    beyond.push_back({span.y, x, x + 1, z});
                }
            }
        }
        return beyond;
    };
}

} // namespace wayfront
