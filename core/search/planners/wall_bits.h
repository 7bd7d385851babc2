#pragma once

#include "core/search/search_space.h"

#include <cstring>

namespace wayfront {

/// How a straight run ends: n > 0 is a jump point n cells on; otherwise a wall follows −n free cells.
using Jump = int;

/// The map at one bit a cell, once for each straight direction and turned so that the direction
/// runs up the bits. A run is then scanned a machine word at a time.
class WallBits {
public:
    explicit WallBits(const SearchSpace& space);

    /// A run stops at a cell with a free side cell that the cell before it lacks. `from` is free.
    [[nodiscard]] Jump scan(Point from, Direction direction) const {
        const Plane& plane = planes_[direction];
        int position = plane.origin + (from.x * plane.perColumn) + (from.y * plane.perRow);
        for (int covered = 0;; covered += kWindow - 1, position += kWindow - 1) {
            const std::uint8_t* bytes = plane.bits.data() + (position >> 3);
            const std::uint64_t ahead = load(bytes);
            const std::uint64_t oneSide = load(bytes - plane.lineBytes);
            const std::uint64_t otherSide = load(bytes + plane.lineBytes);
            const std::uint64_t openings = (~oneSide & (oneSide << 1)) | (~otherSide & (otherSide << 1));
            const std::uint64_t stops =
                ((ahead | openings) >> (position & 7)) & ((std::uint64_t{1} << kWindow) - 2);
            if (stops != 0) {
                const int distance = std::countr_zero(stops);
                const bool isWall = ((ahead >> ((position & 7) + distance)) & 1U) != 0;
                return isWall ? 1 - covered - distance : covered + distance;
            }
        }
    }

private:
    static constexpr int kWindow = 57; ///< The bits that are left of a word at any offset in a byte.

    struct Plane {
        std::vector<std::uint8_t> bits; ///< Set where blocked.
        int lineBytes = 0;
        int origin = 0; ///< The bit of cell 0,0.
        int perColumn = 0;
        int perRow = 0;
    };

    static std::uint64_t load(const std::uint8_t* bytes) {
        static_assert(std::endian::native == std::endian::little);
        std::uint64_t word = 0;
        std::memcpy(&word, bytes, sizeof word);
        return word;
    }

    std::array<Plane, kStraightDirections> planes_;
};

} // namespace wayfront
