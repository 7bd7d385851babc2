#include "core/ros/obstacle_layers.h"

#include "core/base/numbers.h"
#include "core/formats/ros.h"

#include <format>
#include <utility>

namespace wayfront::ros {

namespace {

const RosDescription& rawReading() {
    static const RosDescription kRaw{.image = {}, .frame = {}, .mode = RosMode::Raw};
    return kRaw;
}

/// Whether the beams on both sides of a point, in the scan's frame, go well past it.
bool seesPast(const ScanMessage& scan, const Vector3& point, double margin) {
    constexpr double kTurn = 2 * std::numbers::pi;
    const double distance = std::hypot(point.a[0], point.a[1]);
    const double angle =
        std::copysign(1.0, scan.angleStep) * (std::atan2(point.a[1], point.a[0]) - scan.firstAngle);
    const double step = std::abs(scan.angleStep);
    const double beam = (angle - (kTurn * std::floor(angle / kTurn))) / step;
    const auto count = static_cast<double>(scan.ranges.size());
    const bool goesAllRound = (count + 0.5) * step >= kTurn;
    const auto isPast = [&](double index) {
        const float range = scan.ranges[static_cast<std::size_t>(index) % scan.ranges.size()];
        return range > distance + margin && distance < scan.mostRange;
    };
    return distance >= scan.leastRange && (goesAllRound || beam <= count - 1) && isPast(std::floor(beam)) &&
           isPast(std::ceil(beam));
}

} // namespace

Map mapOf(const GridMessage& grid) {
    const Size size = checkedSize(grid.width, grid.height);
    const std::optional<Transform> origin = grid.origin.checked();
    if (size.area() != std::ssize(grid.occupancy)) {
        throw InputError(
            wayfront::Text::tr("a map of %1 has %2 cells").arg(toString(size)).arg(grid.occupancy.size()));
    }
    if (!origin || std::isnan(grid.resolution) || grid.resolution < 1e-6 || grid.resolution > 1e6) {
        throw InputError(wayfront::Text::tr("the map's resolution or origin is not valid"));
    }
    // Through its decimals, 0.05 stays 0.05 as a double.
    const WorldFrame frame{parseNumber<double>(std::format("{}", grid.resolution)).value_or(grid.resolution),
                           origin->pose().position, origin->pose().yaw};
    std::array<Tile, 256> tiles{};
    std::ranges::transform(std::views::iota(0, 256), tiles.begin(),
                           [](int value) { return rawReading().tileOf(value); });
    Map map{.grid = Grid(size), .frame = frame};
    for (int y = 0; y < size.height; ++y) {
        lookUp(grid.occupancy.subspan(std::size_t{grid.width} * (size.height - 1 - y), size.width), tiles,
               map.grid.editRow(y).data());
    }
    return map;
}

std::vector<std::uint8_t> occupancyOf(const Grid& grid) {
    std::vector<std::uint8_t> occupancy;
    const auto values = rawReading().greys();
    for (int y = grid.height() - 1; y >= 0; --y) {
        occupancy.append_range(grid.row(y) |
                               std::views::transform([&values](Tile tile) { return values[tile]; }));
    }
    return occupancy;
}

Shape wallsOn(const Map& onto, const Map& from) {
    const bool isSame = onto.frame == from.frame && onto.grid.size() == from.grid.size();
    const double half = 0.499 * from.frame->resolution / onto.frame->resolution;
    Shape walls;
    for (const Span row : from.grid.rows()) {
        const auto tiles = from.grid.tiles(row);
        for (auto tile = tiles.begin(); (tile = std::find(tile, tiles.end(), kWall)) != tiles.end(); ++tile) {
            const Point cell{static_cast<int>(tile - tiles.begin()), row.y};
            const Vector2 centre =
                isSame ? Vector2::of(cell)
                       : onto.frame->toCells(from.frame->centreOf(cell, from.grid.size()), onto.grid.size());
            for (const Span span :
                 Rect::spanning((centre - Vector2{half, half}).cell(), (centre + Vector2{half, half}).cell())
                     .clippedTo(Rect::of(onto.grid.size()))
                     .rows()) {
                if (!walls.empty() && walls.back().y == span.y && walls.back().right == span.left) {
                    walls.back().right = span.right;
                } else {
                    walls.push_back(span);
                }
            }
        }
    }
    return walls;
}

bool ScanHits::take(const ScanMessage& scan, const Transform& sensor, const Map& map, WorldPoint robot,
                    double body) {
    constexpr std::size_t kMostBeams = 100000;
    if (scan.ranges.empty() || scan.ranges.size() > kMostBeams || !(std::abs(scan.firstAngle) < 100) ||
        !(std::abs(scan.angleStep) < 7) || (scan.ranges.size() > 1 && std::abs(scan.angleStep) < 1e-7) ||
        !(scan.mostRange > scan.leastRange)) {
        throw InputError(
            wayfront::Text::tr("the scan's angles or ranges are not valid, or it has over %1 beams")
                .arg(kMostBeams));
    }
    ScanMessage beams = scan;
    beams.angleStep = scan.ranges.size() > 1 ? scan.angleStep : 1;
    std::vector<std::size_t> gone;
    const Transform toSensor = sensor.inverse();
    std::erase_if(hits_, [&](const auto& entry) {
        const bool isGone = seesPast(beams, toSensor * entry.second.point, map.frame->resolution);
        isGone ? gone.push_back(entry.first) : void();
        return isGone;
    });
    const std::size_t before = hits_.size() + gone.size();
    latest_.clear();
    for (std::size_t beam = 0; beam < scan.ranges.size(); ++beam) {
        const double range = scan.ranges[beam];
        const double angle = scan.firstAngle + (static_cast<double>(beam) * scan.angleStep);
        if (range > 0 && range >= scan.leastRange && range < scan.mostRange) {
            // A hit lies on a surface, and a hair further on is within the thing itself.
            const Vector3 point = sensor * (Vector3{{std::cos(angle), std::sin(angle), 0}} *
                                            (range + (map.frame->resolution / 100)));
            if (std::hypot(point.a[0] - robot.x, point.a[1] - robot.y) >= body) {
                latest_.push_back({point.a[0], point.a[1]});
                add(map, point);
            }
        }
    }
    return hits_.size() != before ||
           !std::ranges::all_of(gone, [this](std::size_t index) { return hits_.contains(index); });
}

void ScanHits::add(const Map& map, const Vector3& point) {
    constexpr std::size_t kMostHits = 500000;
    const Point cell = map.frame->toCells({point.a[0], point.a[1]}, map.grid.size()).cell();
    if (map.grid.contains(cell) && map.grid.at(cell) != kWall && hits_.size() < kMostHits) {
        hits_[Rect::of(map.grid.size()).indexOf(cell)] = {cell, point};
    }
}

void ScanHits::moveTo(const Map& map) {
    for (const auto& [index, hit] : std::exchange(hits_, {})) {
        add(map, hit.point);
    }
}

void ScanHits::markOn(Grid& grid) const {
    for (const auto& [index, hit] : hits_) {
        grid.set(hit.cell, kWall);
    }
}

} // namespace wayfront::ros
