#pragma once

#include "core/grid/grid.h"
#include "ui/render/pyramid.h"

#include <deque>

namespace wayfront {

/// A tile as Pyramid::Merge::Ground reads it.
constexpr std::uint8_t groundByteOf(Tile tile) {
    return tile == kWall ? 0xF0 : tile;
}

/// A grid, ready to be drawn at any scale.
class Ground {
public:
    Ground() = default;
    explicit Ground(const Grid& grid) { show(grid); }

    /// Costs what changed since the last grid.
    void show(const Grid& grid);
    /// Like show(), but the pyramid and hasTerrain() follow only as catchUp() is called.
    void aimAt(const Grid& grid);
    /// Takes in some of what is outstanding, which takes a millisecond or so.
    void catchUp();
    [[nodiscard]] bool isBehind() const { return !outstanding_.empty(); }

    [[nodiscard]] const Grid& grid() const { return grid_; }
    [[nodiscard]] const Pyramid& pyramid() const { return pyramid_; }
    /// Like Grid::hasTerrain(), without reading the grid.
    [[nodiscard]] bool hasTerrain() const { return std::ranges::count(terrainRows_, true) > 0; }

private:
    Grid grid_;
    Pyramid pyramid_;
    std::vector<bool> terrainRows_;
    std::deque<Span> outstanding_;
};

} // namespace wayfront
