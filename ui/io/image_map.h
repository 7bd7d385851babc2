#pragma once

#include "core/grid/grid.h"

#include <QImage>

#include <array>
#include <functional>

namespace wayfront {

constexpr int kMaxImageSide = 2 * kMaxSide;
constexpr int kMaxCellPixels = 256;

/// How a picture becomes a map. Transparent pixels are always free.
struct ImageOptions {
    int threshold = 128; ///< Greys below it, of 0 to 255, are dark.
    bool invert = false; ///< Whether light, not dark, is wall.
    int cellSize = 1;    ///< Pixels a side. A cell is a wall if at least half of its pixels are.
};

/// Whether to turn a photograph as its EXIF data says.
enum class Turning : std::uint8_t { Upright, AsStored };

/// Throws an InputError, before decoding if a side is longer than `maxSide`.
QImage readImage(const QString& path, int maxSide = kMaxSide, Turning turning = Turning::Upright);

/// Throws an InputError if the grid would be too large.
Grid gridFromImage(const QImage& image, const ImageOptions& options = {});

/// Calls visit(y, pixels) for each row as ARGB, without converting the whole image at once.
void forEachPixelRow(const QImage& image, const std::function<void(int, std::span<const QRgb>)>& visit);

using TileGreys = std::array<std::uint8_t, kUnknown + 1>;

/// A pixel for each cell.
QImage imageOf(const Grid& grid, const TileGreys& greys);

std::string toPng(const QImage& image);

} // namespace wayfront
