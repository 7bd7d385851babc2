#include "core/route/clearance.h"

namespace wayfront {

namespace {

/// From a cell's centre to the side of one so many cells away, squared.
float squaredGap(int cells) {
    return cells == 0 ? 0 : (static_cast<float>(cells) - 0.5F) * (static_cast<float>(cells) - 0.5F);
}

/// For each tile, squaredGap() to the nearest obstacle among them.
void measureGaps(std::span<const Tile> tiles, Rules rules, float* gaps) {
    int distance = kMaxSide;
    for (std::size_t x = 0; x < tiles.size(); ++x) {
        distance = rules.isObstacle(tiles[x]) ? 0 : distance + 1;
        gaps[x] = squaredGap(distance);
    }
    distance = kMaxSide;
    for (std::size_t x = tiles.size(); x-- > 0;) {
        distance = rules.isObstacle(tiles[x]) ? 0 : distance + 1;
        gaps[x] = std::min(gaps[x], squaredGap(distance));
    }
}

/// The least from part of a line to the obstacles within `reach` of it, if that is below `least`.
double leastWithin(const Map& map, int level, std::span<const Vector2> line, int reach, double least) {
    Rect box;
    for (const Vector2 place : line) {
        box = box.united(Rect::around(place.cell().onLevel(level), reach + 1));
    }
    box.clippedTo(Rect::of(map.grid.size())).forEachCell([&](Point cell) {
        for (std::size_t to = 1; to < line.size() && map.rules.isObstacle(map.grid.at(cell)); ++to) {
            if (distanceToLine(Vector2::of(cell), line[to - 1], line[to]) < least + 1) {
                least = std::min(least, distanceToSquare(line[to - 1], line[to], cell));
            }
        }
    });
    return least;
}

} // namespace

const Grid& ClearanceCosts::update(const Grid& grid, const Rules& rules, double clearance) {
    if (clearance == 0) {
        *this = {};
        return costs_ = grid;
    }
    const Rect whole = Rect::of(grid.size());
    const bool isSameRule = rules == rules_ && clearance == clearance_;
    const std::vector<Rect> changed = isSameRule ? changedAreas(source_, grid) : std::vector{whole};
    source_ = grid;
    rules_ = rules;
    clearance_ = clearance;
    if (costs_.size() != grid.size()) {
        costs_ = grid;
    }
    for (const Rect each : changed) {
        for (int z = each.low; z < each.high; ++z) {
            redo(each.grown(static_cast<int>(rules.radius + clearance) + 1).clippedTo(whole).onLevel(z));
        }
    }
    return costs_;
}

void ClearanceCosts::redo(Rect area) {
    const auto far = static_cast<float>(rules_.radius + clearance_);
    const int reach = static_cast<int>(far) + 1;
    const Rect sources = area.grown(reach).clippedTo(Rect::of(source_.size()));
    std::vector<float> across(sources.volume());
    for (const Span row : sources.rows()) {
        measureGaps(source_.tiles(row), rules_, &across[sources.indexOf(row.first())]);
    }
    std::vector<float> nearest(area.width());
    for (const Span row : area.rows()) {
        std::ranges::fill(nearest, far * far);
        for (int y = std::max(sources.top, row.y - reach); y < std::min(sources.bottom, row.y + reach + 1);
             ++y) {
            const float* gaps = &across[sources.indexOf({area.left, y, row.z})];
            const float down = squaredGap(std::abs(y - row.y));
            for (std::size_t x = 0; x < nearest.size(); ++x) {
                nearest[x] = std::min(nearest[x], gaps[x] + down);
            }
        }
        std::ranges::transform(
            source_.tiles(row), nearest, costs_.editTiles(row).begin(), [&](Tile tile, float squared) {
                if (squared >= far * far || rules_.costOf(tile) == 0 || tile == kStair) {
                    return tile;
                }
                const double extra = std::ceil((kMaxCost - kFloor) * (far - std::sqrt(squared)) / clearance_);
                return static_cast<Tile>(std::min<double>(kMaxCost, rules_.costOf(tile) + extra));
            });
    }
}

double distanceToSquare(Vector2 from, Vector2 to, Point cell) {
    from = from - Vector2::of(cell);
    to = to - Vector2::of(cell);
    const Vector2 line = to - from;
    const bool overlapsBox = std::min(from.x, to.x) <= 0.5 && std::max(from.x, to.x) >= -0.5 &&
                             std::min(from.y, to.y) <= 0.5 && std::max(from.y, to.y) >= -0.5;
    if (overlapsBox && std::abs(cross(line, from)) <= (std::abs(line.x) + std::abs(line.y)) / 2) {
        return 0;
    }
    const auto fromEnd = [](Vector2 end) {
        return Vector2{std::max(0.0, std::abs(end.x) - 0.5), std::max(0.0, std::abs(end.y) - 0.5)}.length();
    };
    double least = std::min(fromEnd(from), fromEnd(to));
    for (const Vector2 corner : {Vector2{-0.5, -0.5}, {0.5, -0.5}, {-0.5, 0.5}, {0.5, 0.5}}) {
        least = std::min(least, distanceToLine(corner, from, to));
    }
    return least;
}

std::optional<double> leastClearance(const Map& map, int level, std::span<const Vector2> line) {
    if (line.size() == 1) {
        return leastClearance(map, level, std::array{line[0], line[0]});
    }
    for (int reach = 2; reach <= 4 * std::max(map.grid.width(), map.grid.height()); reach *= 2) {
        double least = reach;
        for (std::size_t from = 0; from + 1 < line.size(); from += reach) {
            least = leastWithin(map, level,
                                line.subspan(from, std::min<std::size_t>(reach + 1, line.size() - from)),
                                reach, least);
        }
        if (least < reach) {
            return least;
        }
    }
    return std::nullopt;
}

} // namespace wayfront
