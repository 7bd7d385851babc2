#pragma once

#include "ui/render/solid/facets.h"
#include "ui/render/solid/projection.h"

namespace wayfront {

/// Draws a volume as cubes: the faces of walls that are not buried, and the skin of the marked cells as
/// a haze. The walls of a crowded volume are glass, or they would hide all the rest.
class Cubes {
public:
    /// The levels from `high` on are left out.
    Cubes(const Stage& stage, const Projection& projection, Facets& facets, int high);

    /// Levels must be drawn from the lowest up, each once.
    void draw(int z);

private:
    /// For a layer of blocks, with a border of empty ones: 0 for empty, kRock, or else the mark.
    struct Layer {
        std::vector<std::uint8_t> blocks;
        std::vector<std::uint8_t> isRowUsed;
    };
    struct Material {
        std::array<QRgb, 3> faces{}; ///< The top, the side that faces along y, and that along x.
        unsigned opacity = 0;
        int density = 0; ///< A face is seen only against a lower one.
    };
    static constexpr std::uint8_t kRock = 255;

    void read(int z, Layer& layer) const;
    void drawRow(int y, int z, Rect blocks);

    const Stage* stage_;
    const Projection* projection_;
    Facets* facets_;
    int high_;
    int scale_ = 0; ///< A block is 2 to this power cells on each side.
    int stride_;
    std::array<Material, 256> materials_{};
    Layer here_;
    Layer above_;
};

} // namespace wayfront
