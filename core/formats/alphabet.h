#pragma once

#include "core/grid/grid.h"

#include <array>
#include <string>
#include <string_view>

namespace wayfront {

/// How a format spells tiles, a character each.
class Alphabet {
public:
    static constexpr Tile kForeign = 0xFF;

    /// `spelling` has a character for each tile from kWall to kStair. Where one repeats, it reads
    /// as the first. The other characters are read but never written.
    constexpr explicit Alphabet(std::string_view spelling, std::string_view otherWalls = {},
                                std::string_view otherFloors = {})
        : spelling_(spelling) {
        tiles_.fill(kForeign);
        for (std::size_t tile = spelling.size(); tile-- > 0;) {
            tiles_[static_cast<unsigned char>(spelling[tile])] = static_cast<Tile>(tile);
        }
        for (const char wall : otherWalls) {
            tiles_[static_cast<unsigned char>(wall)] = kWall;
        }
        for (const char floor : otherFloors) {
            tiles_[static_cast<unsigned char>(floor)] = kFloor;
        }
    }

    /// Reads `text` into `row`, and returns how many characters came before a foreign one.
    [[nodiscard]] std::size_t read(std::string_view text, std::span<Tile> row) const {
        for (std::size_t x = 0; x < text.size(); ++x) {
            const Tile tile = tiles_[static_cast<unsigned char>(text[x])];
            if (tile == kForeign) {
                return x;
            }
            row[x] = tile;
        }
        return text.size();
    }

    [[nodiscard]] std::string write(std::span<const Tile> row) const {
        std::string text(row.size(), ' ');
        std::ranges::transform(row, text.begin(),
                               [spelling = spelling_](Tile tile) { return spelling[tile]; });
        return text;
    }

private:
    std::string_view spelling_;
    std::array<Tile, 256> tiles_{};
};

} // namespace wayfront
