#pragma once

#include "core/formats/pictures/bitmap.h"
#include "core/formats/symbols/symbol_grid.h"

namespace wayfront {

// The first symbols of every grid that comes from a picture.
constexpr std::uint8_t kPaper = 0;
constexpr std::uint8_t kInk = 1;

/// A picture with a symbol for each pixel.
struct Inked {
    SymbolGrid pixels;

    bool isFromRos = false; ///< It has a ROS saver's greys, and so a pixel for each cell.
    /// The middles of a small green and a small red mark, whose pixels count as paper.
    std::optional<Point> green{};
    std::optional<Point> red{};
};

Inked inkOf(const Bitmap& bitmap, const PictureOptions& options);

} // namespace wayfront
