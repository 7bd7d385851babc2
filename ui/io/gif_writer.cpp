#include "ui/io/gif_writer.h"

#include <QHash>

#include <gif_lib.h>

#include <algorithm>
#include <array>
#include <span>

namespace wayfront {
namespace {

constexpr int kGifColours = 256;
constexpr int kUnchanged = kGifColours - 1; ///< The transparent index.

std::span<const QRgb> pixelsOf(const QImage& image, int y) {
    return {reinterpret_cast<const QRgb*>(image.constScanLine(y)), static_cast<std::size_t>(image.width())};
}

/// Turns a count for each colour into an index for each. The commonest are kept exactly, which
/// suits flat drawings: only the fringes of lines and letters are approximated.
std::array<GifColorType, kGifColours> choosePalette(QHash<QRgb, int>& colours) {
    QList<QRgb> ranked = colours.keys();
    std::ranges::sort(ranked, std::greater{},
                      [&](QRgb colour) { return std::pair(colours.value(colour), colour); });
    const auto kept = std::span(ranked).first(std::min<std::size_t>(ranked.size(), kUnchanged));
    for (const QRgb colour : ranked) {
        const auto distance = [colour](QRgb other) {
            return std::abs(qRed(colour) - qRed(other)) + std::abs(qGreen(colour) - qGreen(other)) +
                   std::abs(qBlue(colour) - qBlue(other));
        };
        colours[colour] = static_cast<int>(std::ranges::min_element(kept, {}, distance) - kept.begin());
    }
    std::array<GifColorType, kGifColours> palette{};
    std::ranges::transform(kept, palette.begin(), [](QRgb colour) {
        return GifColorType{static_cast<GifByteType>(qRed(colour)), static_cast<GifByteType>(qGreen(colour)),
                            static_cast<GifByteType>(qBlue(colour))};
    });
    return palette;
}

int appendBytes(GifFileType* file, const GifByteType* bytes, int count) {
    try {
        static_cast<std::string*>(file->UserData)->append(reinterpret_cast<const char*>(bytes), count);
    } catch (const std::bad_alloc&) {
        return 0; // It must not pass through giflib.
    }
    return count;
}

/// Writing to memory fails only for want of it.
void check(int status) {
    if (status != GIF_OK) {
        throw std::bad_alloc();
    }
}

} // namespace

void GifWriter::Close::operator()(GifFileType* file) const {
    EGifCloseFile(file, nullptr);
}

GifWriter::GifWriter(std::string& bytes, QSize size)
    : file_(EGifOpen(&bytes, appendBytes, nullptr)), previous_(size, QImage::Format_RGB32) {
    check(file_ && !previous_.isNull() ? GIF_OK : GIF_ERROR);
    // No opaque pixel is all zero, so the whole first frame counts as changed.
    std::fill_n(previous_.bits(), previous_.sizeInBytes(), 0);
    EGifSetGifVersion(file_.get(), true);
    check(EGifPutScreenDesc(file_.get(), size.width(), size.height(), 8, 0, nullptr));
    constexpr std::array<GifByteType, 3> kLoopForever{1, 0, 0};
    check(EGifPutExtensionLeader(file_.get(), APPLICATION_EXT_FUNC_CODE));
    check(EGifPutExtensionBlock(file_.get(), 11, "NETSCAPE2.0"));
    check(EGifPutExtensionBlock(file_.get(), kLoopForever.size(), kLoopForever.data()));
    check(EGifPutExtensionTrailer(file_.get()));
}

QRect GifWriter::changedArea(const QImage& frame) const {
    QRect area;
    for (int y = 0; y < frame.height(); ++y) {
        const auto now = pixelsOf(frame, y);
        const auto before = pixelsOf(previous_, y);
        if (!std::equal(now.begin(), now.end(), before.begin())) {
            const auto left = std::mismatch(now.begin(), now.end(), before.begin()).first - now.begin();
            const auto right = now.rend() - std::mismatch(now.rbegin(), now.rend(), before.rbegin()).first;
            area |= QRect(static_cast<int>(left), y, static_cast<int>(right - left), 1);
        }
    }
    return area.isEmpty() ? QRect(0, 0, 1, 1) : area;
}

void GifWriter::add(const QImage& frame, int centiseconds) {
    const QRect area = changedArea(frame);
    const auto forEachChange = [&](int y, auto visit) {
        const auto now = pixelsOf(frame, y);
        const auto before = pixelsOf(previous_, y);
        for (int x = area.left(); x <= area.right(); ++x) {
            if (now[x] != before[x]) {
                visit(x - area.left(), now[x]);
            }
        }
    };
    QHash<QRgb, int> colours;
    for (int y = area.top(); y <= area.bottom(); ++y) {
        forEachChange(y, [&](int /*x*/, QRgb colour) { ++colours[colour]; });
    }
    auto palette = choosePalette(colours);

    const GraphicsControlBlock control{DISPOSE_DO_NOT, false, centiseconds, kUnchanged};
    std::array<GifByteType, 4> extension{};
    EGifGCBToExtension(&control, extension.data());
    check(EGifPutExtension(file_.get(), GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data()));
    const ColorMapObject colourMap{kGifColours, 8, false, palette.data()};
    check(EGifPutImageDesc(file_.get(), area.x(), area.y(), area.width(), area.height(), false, &colourMap));
    std::vector<GifPixelType> line(area.width());
    for (int y = area.top(); y <= area.bottom(); ++y) {
        std::ranges::fill(line, kUnchanged);
        forEachChange(
            y, [&](int x, QRgb colour) { line[x] = static_cast<GifPixelType>(colours.value(colour)); });
        check(EGifPutLine(file_.get(), line.data(), area.width()));
    }
    previous_ = frame;
}

} // namespace wayfront
