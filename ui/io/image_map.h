#pragma once

#include "core/formats/pictures/bitmap.h"
#include "core/grid/grid.h"

#include <QImage>

#include <array>
#include <functional>

namespace wayfront {

constexpr int kMaxImageSide = 2 * kMaxSide;

/// Whether to turn a photograph as its EXIF data says.
enum class Turning : std::uint8_t { Upright, AsStored };

/// Throws an InputError, before decoding if a side is longer than `maxSide`.
QImage readImage(const QString& path, int maxSide = kMaxSide, Turning turning = Turning::Upright);

Bitmap bitmapOf(const QImage& image);
/// Throws as readImage() does.
Bitmap readBitmap(const QString& path);

/// Whether a file begins as a picture of a kind that is read.
bool looksLikeImage(const QString& path);

/// Calls visit(y, pixels) for each row as ARGB, without converting the whole image at once.
void forEachPixelRow(const QImage& image, const std::function<void(int, std::span<const QRgb>)>& visit);

using TileGreys = std::array<std::uint8_t, kStair + 1>;

/// A pixel for each cell.
QImage imageOf(const Grid& grid, const TileGreys& greys);

std::string toPng(const QImage& image);

} // namespace wayfront
