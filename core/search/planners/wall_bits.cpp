#include "core/search/planners/wall_bits.h"

namespace wayfront {

namespace {

/// The walls among `count` cells, `stride` apart, as the low bits of a byte whose other bits are set.
std::uint8_t packWalls(const Tile* costs, std::ptrdiff_t stride, int count) {
    unsigned free = 0;
    for (int bit = count; bit-- > 0;) {
        free = (free * 2) + static_cast<unsigned>(costs[bit * stride] != 0);
    }
    return static_cast<std::uint8_t>(~free);
}

} // namespace

WallBits::Plane WallBits::stopsIn(const Plane& walls, int lineBytes) {
    Plane stops = walls;
    const std::uint8_t* in = walls.data();
    std::uint8_t* out = stops.data();
    const auto opening = [in](std::ptrdiff_t byte) {
        return ~in[byte] & ((in[byte] << 1) | (byte > 0 ? in[byte - 1] >> 7 : 1));
    };
    for (std::ptrdiff_t byte = lineBytes, end = std::ssize(walls) - lineBytes; byte < end; ++byte) {
        out[byte] |= opening(byte - lineBytes) | opening(byte + lineBytes);
    }
    return stops;
}

WallBits::WallBits(const SearchSpace& space) {
    const Layout& layout = space.layout();
    const int width = layout.size().width;
    const int height = layout.size().height;
    for (Direction direction = 0; direction < kStraightDirections; ++direction) {
        const Point step = kSteps[direction];
        const bool horizontal = step.x != 0;
        const int length = horizontal ? width : height;
        const int lines = horizontal ? height : width;
        const Point first{step.x < 0 ? width - 1 : 0, step.y < 0 ? height - 1 : 0};

        // A line of walls lies on either side, and each line ends in at least one wall.
        const int lineBytes = (length / 8) + 1;
        const int lineBits = lineBytes * 8;
        const int perColumn = horizontal ? step.x : lineBits;
        const int perRow = horizontal ? lineBits : step.y;
        Plane& plane = walls_[direction];
        plane.assign((static_cast<std::size_t>(lineBytes) * (lines + 2)) + sizeof(std::uint64_t), 0xFF);

        const std::ptrdiff_t along = layout.offset(direction);
        const std::ptrdiff_t across = layout.offset(horizontal ? kSouth : kEast);
        const auto pack = [&](int line, int byte) {
            const Tile* costs = space.costs() + layout.cell(first) + (line * across) + (along * byte * 8);
            plane[((line + 1) * lineBytes) + byte] =
                packWalls(costs, along, std::min(8, length - (byte * 8)));
        };
        // In tiles, so that reading columns stays in the cache.
        constexpr int kTileLines = 64;
        for (int top = 0; top < lines; top += kTileLines) {
            for (int byte = 0; byte * 8 < length; ++byte) {
                for (int line = top; line < std::min(top + kTileLines, lines); ++line) {
                    pack(line, byte);
                }
            }
        }
        stops_[direction] = stopsIn(plane, lineBytes);
        runners_[direction] = {plane.data(), stops_[direction].data(),
                               lineBits + 1 - (first.x * perColumn) - (first.y * perRow), perColumn, perRow};
    }
}

} // namespace wayfront
