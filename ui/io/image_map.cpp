#include "ui/io/image_map.h"

#include "ui/io/files.h"

#include <QBuffer>
#include <QFile>
#include <QImageReader>
#include <QtEndian>

#include <numeric>

namespace wayfront {

namespace {

/// Qt's JPEG and BMP decoders make up the part of a file that is missing, instead of failing.
bool isCutShort(const QString& path, const QByteArray& format) {
    QFile file(path);
    const uchar* mapped = file.open(QIODevice::ReadOnly) ? file.map(0, file.size()) : nullptr;
    const QByteArrayView bytes(mapped, mapped != nullptr ? file.size() : 0);
    if (format == "jpeg") {
        return bytes.lastIndexOf("\xFF\xD9") < bytes.lastIndexOf("\xFF\xDA"); // End of image; start of scan.
    }
    if (format == "png") {
        return bytes.lastIndexOf("IEND") < 0;
    }
    return format == "bmp" && bytes.size() >= 6 &&
           qFromLittleEndian<quint32>(bytes.data() + 2) > bytes.size();
}

} // namespace

QImage readImage(const QString& path, int maxSide, Turning turning) {
    requireReadable(path);
    QImageReader reader(path);
    reader.setDecideFormatFromContent(true);
    reader.setAutoTransform(turning == Turning::Upright);
    QImageReader::setAllocationLimit(1100); // MiB; Qt's own limit is below the largest map.
    if (const QSize size = reader.size(); std::max(size.width(), size.height()) > maxSide) {
        checkedSize(size.width(), size.height());
    }
    if (isCutShort(path, QImageReader::imageFormat(path))) {
        throw InputError(Text::tr("the image is cut short"));
    }
    QImage image = reader.read();
    if (image.isNull()) {
        throw InputError(Text::tr("the image is damaged, cut short or of an unknown kind"));
    }
    return image;
}

void forEachPixelRow(const QImage& image, const std::function<void(int, std::span<const QRgb>)>& visit) {
    constexpr int kStripRows = 32;
    for (int top = 0; top < image.height(); top += kStripRows) {
        const int rows = std::min(kStripRows, image.height() - top);
        const QImage strip = image.copy(0, top, image.width(), rows).convertToFormat(QImage::Format_ARGB32);
        if (strip.isNull()) {
            throw std::bad_alloc();
        }
        for (int y = 0; y < rows; ++y) {
            visit(top + y, {reinterpret_cast<const QRgb*>(strip.constScanLine(y)),
                            static_cast<std::size_t>(image.width())});
        }
    }
}

Grid gridFromImage(const QImage& image, const ImageOptions& options) {
    const int side = options.cellSize;
    Grid grid(checkedSize((image.width() + side - 1) / side, (image.height() + side - 1) / side));
    // For each column of pixels, its walls less its free pixels in the current row of cells.
    std::vector<int> votes(static_cast<std::size_t>(grid.width()) * side);
    forEachPixelRow(image, [&](int y, std::span<const QRgb> pixels) {
        std::ranges::transform(pixels, votes, votes.begin(), [options](QRgb pixel, int vote) {
            const bool isWall = qAlpha(pixel) >= 128 && (qGray(pixel) < options.threshold) != options.invert;
            return vote + (isWall ? 1 : -1);
        });
        if ((y + 1) % side == 0 || y + 1 == image.height()) {
            auto vote = votes.begin();
            for (Tile& tile : grid.editRow(y / side)) {
                tile = static_cast<Tile>(std::accumulate(vote, vote + side, 0) < 0);
                vote += side;
            }
            std::ranges::fill(votes, 0);
        }
    });
    return grid;
}

QImage imageOf(const Grid& grid, const TileGreys& greys) {
    QImage image(grid.width(), grid.height(), QImage::Format_Grayscale8);
    if (image.isNull()) {
        throw std::bad_alloc();
    }
    for (int y = 0; y < grid.height(); ++y) {
        std::ranges::transform(grid.row(y), image.scanLine(y), [&greys](Tile tile) { return greys[tile]; });
    }
    return image;
}

std::string toPng(const QImage& image) {
    constexpr int kLightCompression = 80;
    QBuffer buffer;
    if (!image.save(&buffer, "png", kLightCompression)) {
        throw std::bad_alloc(); // Nothing else can go wrong in memory.
    }
    return buffer.data().toStdString();
}

} // namespace wayfront
