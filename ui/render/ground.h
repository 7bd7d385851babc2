#pragma once

#include "core/grid/grid.h"
#include "ui/render/pyramid.h"

#include <deque>

namespace wayfront {

constexpr std::uint8_t kWallByte = 0xF0;

/// A tile as Pyramid::Merge::Ground reads it. Floor is zero, so that open space takes no memory.
constexpr std::uint8_t groundByteOf(Tile tile) {
    const std::uint8_t plain = tile == kWall ? kWallByte : 0;
    return tile <= kFloor ? plain : tile;
}

/// A grid, ready to be drawn at any scale.
class Ground {
public:
    Ground() = default;
    explicit Ground(const Grid& grid) { show(grid); }

    /// Costs what changed since the last grid.
    void show(const Grid& grid);
    /// Like show(), but all but grid() follows only as catchUp() is called.
    void aimAt(const Grid& grid);
    /// Takes in some of what is outstanding, which takes a millisecond or so.
    void catchUp();
    [[nodiscard]] bool isBehind() const { return !outstanding_.empty(); }

    [[nodiscard]] const Grid& grid() const { return grid_; }
    [[nodiscard]] const Pyramid& pyramid() const { return pyramid_; }
    /// Like Grid::hasTerrain(), without reading the grid.
    [[nodiscard]] bool hasTerrain() const { return total_.hasTerrain; }
    // These are kept only for a map with levels.
    [[nodiscard]] std::int64_t walls() const { return total_.walls; }
    /// The least area that holds them.
    [[nodiscard]] Rect wallBounds() const { return total_.bounds; }

private:
    struct Contents {
        bool hasTerrain = false;
        std::int64_t walls = 0;
        Rect bounds{};
    };

    [[nodiscard]] Contents contentsOf(Span row) const;

    Grid grid_;
    Pyramid pyramid_;
    std::vector<Contents> rows_;
    Contents total_;
    std::deque<Span> outstanding_;
};

} // namespace wayfront
