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

    /// Scans runs in one direction. Small enough to keep in registers through a sweep.
    struct Runner {
        const std::uint8_t* bits; ///< Set where blocked.
        std::ptrdiff_t lineBytes;
        int origin; ///< The bit of cell 0,0.
        int perColumn;
        int perRow;

        /// A run stops at a cell with a free side cell that the cell before it lacks. `from` is free.
        Jump operator()(Cell /*cell*/, Point from) const {
            const auto first = static_cast<unsigned>(origin + (from.x * perColumn) + (from.y * perRow));
            const std::uint8_t* bytes = bits + (first / 8);
            int covered = -static_cast<int>(first % 8);
            for (std::uint64_t unseen = ~std::uint64_t{1} << (first % 8);;
                 unseen = ~std::uint64_t{0xFF}, bytes += 7, covered += 56) {
                const std::uint64_t ahead = load(bytes);
                const std::uint64_t oneSide = load(bytes - lineBytes);
                const std::uint64_t otherSide = load(bytes + lineBytes);
                const std::uint64_t stops =
                    (ahead | (~oneSide & (oneSide << 1)) | (~otherSide & (otherSide << 1))) & unseen;
                if (stops != 0) {
                    const int bit = std::countr_zero(stops);
                    return ((ahead >> bit) & 1U) != 0 ? 1 - covered - bit : covered + bit;
                }
            }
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

    std::array<std::vector<std::uint8_t>, kStraightDirections> planes_;
    std::array<Runner, kStraightDirections> runners_{};
};

} // namespace wayfront
