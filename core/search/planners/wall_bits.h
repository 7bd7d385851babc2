#pragma once

#include "core/search/search_space.h"

#include <cstring>

namespace wayfront {

/// How a straight run ends: n > 0 is a jump point n cells on; otherwise a wall follows −n free cells.
using Jump = int;

/// The map at two bits a cell, once for each straight direction and turned so that the direction
/// runs up the bits. A run is then scanned a machine word at a time.
class WallBits {
public:
    explicit WallBits(const SearchSpace& space);

    /// Scans runs in one direction. Small enough to keep in registers through a sweep.
    struct Runner {
        const std::uint8_t* walls;
        const std::uint8_t* stops; ///< Walls, and cells with a free side cell that the cell before lacks.
        int origin;                ///< The bit of the cell after 0,0.
        int perColumn;
        int perRow;

        /// `from` is free.
        Jump operator()(Cell /*cell*/, Point from) const {
            const auto first = static_cast<unsigned>(origin + (from.x * perColumn) + (from.y * perRow));
            std::size_t byte = first / 8;
            std::uint64_t ahead = load(stops + byte) & (~std::uint64_t{0} << (first % 8));
            while (ahead == 0) {
                byte += sizeof ahead;
                ahead = load(stops + byte);
            }
            // Being unsigned, it lets a caller that wants only jump points skip counting up to a wall.
            const auto free = static_cast<std::uint16_t>((byte * 8) - first + std::countr_zero(ahead));
            return (ahead & (0 - ahead) & load(walls + byte)) != 0 ? -free : free + 1;
        }
    };

    WallBits(const WallBits&) = delete; // Runners point into it.

    [[nodiscard]] const Runner& along(Direction direction) const { return runners_[direction]; }

private:
    static std::uint64_t load(const std::uint8_t* bytes) {
        static_assert(std::endian::native == std::endian::little);
        std::uint64_t word = 0;
        std::memcpy(&word, bytes, sizeof word);
        return word;
    }

    using Plane = std::vector<std::uint8_t>;

    static Plane stopsIn(const Plane& walls, int lineBytes);

    std::array<Plane, kStraightDirections> walls_;
    std::array<Plane, kStraightDirections> stops_;
    std::array<Runner, kStraightDirections> runners_{};
};

} // namespace wayfront
