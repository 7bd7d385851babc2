#include "ui/io/image_map.h"

#include "ui/io/files.h"

#include <QBuffer>
#include <QFile>
#include <QImageReader>
#include <QRegularExpression>
#include <QtEndian>

namespace wayfront {

namespace {

/// Whether the end-of-image marker comes. Anything may follow it, so the segments are walked.
bool isWholeJpeg(std::string_view bytes) {
    for (std::size_t at = 2; (at = bytes.find('\xFF', at)) < bytes.size() - 1;) {
        const auto marker = static_cast<uchar>(bytes[at + 1]);
        if (marker == 0xD9) {
            return true;
        }
        const bool hasLength =
            marker >= 0xC0 && marker < 0xFF && (marker < 0xD0 || marker > 0xD8) && at + 4 <= bytes.size();
        at += hasLength ? 2 + qFromBigEndian<quint16>(&bytes[at + 2]) : 1;
    }
    return false;
}

/// Qt's decoders make up the part of a file that is missing, instead of failing.
bool isCutShort(std::string_view bytes, const QByteArray& format) {
    if (format == "bmp") {
        return bytes.size() >= 6 && qFromLittleEndian<quint32>(&bytes[2]) > bytes.size();
    }
    return (format == "jpeg" && !isWholeJpeg(bytes)) ||
           (format == "png" && bytes.rfind("IEND") == std::string_view::npos) ||
           (format == "gif" && bytes.rfind(std::string_view("\0;", 2)) == std::string_view::npos);
}

/// A plain PBM may run its digits together, which Qt takes for one number.
QByteArray withSpacedDigits(const QByteArray& bytes) {
    const QRegularExpression header("^P1((\\s|#[^\\n]*\\n)+\\d+){2}");
    const qsizetype end = header.match(QString::fromLatin1(bytes.left(1 << 16))).capturedEnd();
    return end < 0 ? bytes : bytes.left(end) + bytes.mid(end).replace("0", "0 ").replace("1", "1 ");
}

/// What toPng() makes of a map: greys, Qt's own chunks and no others, and the lightest compression.
bool isOurPng(const QString& path) {
    QFile file(path);
    const QByteArray head = file.open(QIODevice::ReadOnly) ? file.read(64) : QByteArray();
    return head.size() == 64 && head.mid(24, 2) == QByteArray("\x08\0", 2) && head.mid(37, 4) == "pHYs" &&
           head.mid(58, 4) == "IDAT" && static_cast<uchar>(head[63]) < 0x40;
}

} // namespace

QImage readImage(const QString& path, int maxSide, Turning turning) {
    requireReadable(path);
    QFile file(path);
    file.open(QIODevice::ReadOnly);
    QImageReader reader(&file);
    const QByteArray format = reader.format();
    reader.setAutoTransform(turning == Turning::Upright);
    QImageReader::setAllocationLimit(1100); // MiB; Qt's own limit is below the largest map.
    if (const QSize size = reader.size(); std::max(size.width(), size.height()) > maxSide) {
        checkedSize(size.width(), size.height());
    }
    const uchar* mapped = file.map(0, file.size());
    const std::string_view bytes(reinterpret_cast<const char*>(mapped), mapped != nullptr ? file.size() : 0);
    if (isCutShort(bytes, format)) {
        throw InputError(Text::tr("the image is cut short"));
    }
    QImage image =
        bytes.starts_with("P1")
            ? QImage::fromData(withSpacedDigits(QByteArray::fromRawData(bytes.data(), std::ssize(bytes))))
            : reader.read();
    if (image.isNull()) {
        throw InputError(Text::tr("the image is damaged, cut short or of an unknown kind"));
    }
    return image;
}

void forEachPixelRow(const QImage& image, const std::function<void(int, std::span<const QRgb>)>& visit) {
    constexpr int kStripRows = 32;
    for (int top = 0; top < image.height(); top += kStripRows) {
        const int rows = std::min(kStripRows, image.height() - top);
        QImage strip(image.constScanLine(top), image.width(), rows, image.bytesPerLine(), image.format());
        if (image.colorCount() > 0) {
            strip.setColorTable(image.colorTable());
        }
        strip = strip.convertToFormat(QImage::Format_ARGB32);
        if (strip.isNull()) {
            throw std::bad_alloc();
        }
        for (int y = 0; y < rows; ++y) {
            visit(top + y, {reinterpret_cast<const QRgb*>(strip.constScanLine(y)),
                            static_cast<std::size_t>(image.width())});
        }
    }
}

bool looksLikeImage(const QString& path) {
    QFile file(path);
    // A drawn map may well begin with "P1" or "BM", but then it has no size.
    return file.open(QIODevice::ReadOnly) && QImageReader(&file).size().isValid();
}

Bitmap readBitmap(const QString& path) {
    Bitmap bitmap = bitmapOf(readImage(path, kMaxImageSide));
    bitmap.hasPixelPerCell = isOurPng(path);
    return bitmap;
}

Bitmap bitmapOf(const QImage& image) {
    Bitmap bitmap{Size{image.width(), image.height()}, {}};
    bitmap.greys.reserve(bitmap.size.area());
    if (image.format() == QImage::Format_Grayscale8) {
        for (int y = 0; y < image.height(); ++y) {
            bitmap.greys.append_range(std::span(image.constScanLine(y), image.width()));
        }
        return bitmap;
    }
    bitmap.greys.resize(bitmap.size.area());
    forEachPixelRow(image, [&](int y, std::span<const QRgb> pixels) {
        const auto first = static_cast<std::ptrdiff_t>(y) * image.width();
        QRgb unusual = 0; // No early exit, so that the loop vectorises.
        std::ranges::transform(pixels, bitmap.greys.begin() + first, [&unusual](QRgb pixel) {
            unusual |= ((pixel ^ (pixel >> 8)) & 0xFFFF) | (~pixel >> 31);
            return static_cast<std::uint8_t>(qAlpha(pixel) < 128 ? 255 : qGray(pixel));
        });
        if (unusual != 0) {
            bitmap.hues.resize(bitmap.size.area());
            std::ranges::transform(pixels, bitmap.hues.begin() + first, [](QRgb pixel) {
                return qAlpha(pixel) < 128 ? Hue::Transparent
                                           : hueOf(qRed(pixel), qGreen(pixel), qBlue(pixel));
            });
        }
    });
    return bitmap;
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
