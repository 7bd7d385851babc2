#pragma once

#include "ui/render/pyramid.h"
#include "ui/render/theme.h"
#include "ui/render/view.h"

class QPainter;

namespace wayfront {

/// What a film puts on a cell. Where cells share a pixel, the highest shows.
using Mark = std::uint8_t;

struct MarkStyle {
    QColor colour = Qt::transparent;
    bool coversWalls = false; ///< If not, terrain and walls show through it.
};

/// Indexed by Mark, as far as a film uses them.
using MarkPalette = std::vector<MarkStyle>;

/// Fills the pixels that the map covers. `marks` may be null, and otherwise has the ground's size.
void paintCells(QPainter& painter, const View& view, const Theme& theme, const Pyramid& ground,
                const Pyramid* marks, const MarkPalette& palette);

} // namespace wayfront
