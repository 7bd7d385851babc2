#pragma once

#include "ui/render/colour_table.h"
#include "ui/render/solid/facets.h"
#include "ui/render/solid/projection.h"

namespace wayfront {

/// Draws each level as a slab, with its cells' colours on it, low walls, and lines up from its stairs.
class Floors {
public:
    Floors(const Stage& stage, const Projection& projection, Facets& facets, double pixelRatio);

    /// Levels must be drawn from the lowest up.
    void draw(int z, bool isChosen);

private:
    void drawSlab(int z, bool isChosen);
    /// Both are in blocks of the scale.
    void drawRow(Span row);
    void drawRun(Span run, QRgb colour);
    void drawStairsUpTo(int z);

    const Stage* stage_;
    const Projection* projection_;
    Facets* facets_;
    double pixelRatio_;
    MarkPalette palette_;
    ColourTable colours_;
    int scale_ = 0; ///< Of the pyramids, such that a block is a few pixels across.
    std::vector<QRgb> row_;
    std::vector<Mark> unmarked_;
    QRgb floor_;
    std::array<QRgb, 3> wall_; ///< Its top, its sides that face along y, and those that face along x.
};

} // namespace wayfront
