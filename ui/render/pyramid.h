#pragma once

#include "core/base/zeroed_array.h"
#include "core/grid/geometry.h"

#include <array>
#include <vector>

namespace wayfront {

/// A byte for each cell, and at each further scale a byte for each 2×2 block of the scale below.
/// Drawing reads the scale that has about a byte for each pixel, so a frame costs the same on any map.
/// Each level of a map has its own blocks. What stays zero takes no memory.
class Pyramid {
public:
    static constexpr int kScales = 7;

    enum class Merge : std::uint8_t {
        Highest,
        Ground, ///< The high four bits are a share of wall, which never rounds to none; of the low four, the
                ///< highest.
    };

    /// All zero.
    explicit Pyramid(Size size = {}, Merge merge = Merge::Highest);

    [[nodiscard]] Size size() const { return size_; }
    [[nodiscard]] const std::uint8_t* row(int scale, int y, int z) const {
        return scales_[scale].data() + offsetOf(scale, y, z);
    }

    /// Every large block of a maze is half wall, and would be drawn flat grey. In these rows of a
    /// ground, one small block within each brings back the grain.
    [[nodiscard]] const std::uint8_t* rowToDraw(int scale, int y, int z) const {
        return (hasGrain(scale) ? grained_ : scales_)[scale].data() + offsetOf(scale, y, z);
    }
    [[nodiscard]] std::uint8_t at(Point cell) const { return row(0, cell.y, cell.z)[cell.x]; }

    /// The first byte of a span on the map, for writing. The higher scales follow at mergeEdits().
    std::uint8_t* edit(Span span);
    std::uint8_t& edit(Point cell) { return *edit({cell.y, cell.x, cell.x + 1, cell.z}); }

    /// Costs what was edited.
    void mergeEdits();

private:
    static constexpr int kBlock = 1 << (kScales - 1);

    [[nodiscard]] std::size_t offsetOf(int scale, int y, int z) const {
        return static_cast<std::size_t>((z * ((blocks_.height * kBlock) >> scale)) + y) *
               ((blocks_.width * kBlock) >> scale);
    }
    [[nodiscard]] bool hasGrain(int scale) const { return merge_ == Merge::Ground && scale >= 2; }
    void mergeBlocks(Span blocks);

    Size size_;
    Size blocks_;
    Merge merge_;
    std::array<ZeroedArray<std::uint8_t>, kScales> scales_;
    std::array<ZeroedArray<std::uint8_t>, kScales> grained_;
    std::vector<std::uint8_t> editedBlocks_;
};

} // namespace wayfront
