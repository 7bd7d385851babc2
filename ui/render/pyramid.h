#pragma once

#include "core/base/zeroed_array.h"
#include "core/grid/geometry.h"

#include <array>
#include <vector>

namespace wayfront {

/// A byte for each cell, and at each further level a byte for each 2×2 block of the level below.
/// Drawing reads the level that has about a byte for each pixel, so a frame costs the same on any map.
class Pyramid {
public:
    static constexpr int kLevels = 7;

    enum class Merge : std::uint8_t {
        Highest,
        Ground, ///< The high four bits are a share of wall, which never rounds to none; of the low four, the
                ///< highest.
    };

    /// All zero.
    explicit Pyramid(Size size = {}, Merge merge = Merge::Highest);

    [[nodiscard]] Size size() const { return size_; }
    [[nodiscard]] const std::uint8_t* row(int level, int y) const {
        return levels_[level].data() + offsetOf(level, y);
    }

    /// Every large block of a maze is half wall, and would be drawn flat grey. In these rows of a
    /// ground, one small block within each brings back the grain.
    [[nodiscard]] const std::uint8_t* rowToDraw(int level, int y) const {
        return (hasGrain(level) ? grained_ : levels_)[level].data() + offsetOf(level, y);
    }

    /// The first byte of a span on the map, for writing. The higher levels follow at mergeEdits().
    std::uint8_t* edit(Span span);
    std::uint8_t& edit(Point cell) { return *edit({cell.y, cell.x, cell.x + 1}); }

    /// Costs what was edited.
    void mergeEdits();

private:
    static constexpr int kBlock = 1 << (kLevels - 1);

    [[nodiscard]] std::size_t offsetOf(int level, int y) const {
        return static_cast<std::size_t>(y) * ((blocks_.width * kBlock) >> level);
    }
    [[nodiscard]] bool hasGrain(int level) const { return merge_ == Merge::Ground && level >= 2; }
    void mergeBlocks(Span blocks);

    Size size_;
    Size blocks_;
    Merge merge_;
    std::array<ZeroedArray<std::uint8_t>, kLevels> levels_;
    std::array<ZeroedArray<std::uint8_t>, kLevels> grained_;
    std::vector<std::uint8_t> editedBlocks_;
};

} // namespace wayfront
