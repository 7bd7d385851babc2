#pragma once

#include <QImage>

#include <memory>

class QIODevice;
struct GifFileType;

namespace wayfront {

/// Writes a looping GIF a frame at a time, keeping only what changed from the frame before.
/// Throws an InputError if the device fails.
class GifWriter {
public:
    /// The device must outlive the writer, whose destruction ends the file.
    GifWriter(QIODevice& device, QSize size);

    /// `frame` has the size of the file and Format_RGB32.
    void add(const QImage& frame, int centiseconds);

private:
    struct Close {
        void operator()(GifFileType* file) const;
    };

    void check(int status) const;
    [[nodiscard]] QRect changedArea(const QImage& frame) const;

    QIODevice* device_;
    std::unique_ptr<GifFileType, Close> file_;
    QImage previous_;
};

} // namespace wayfront
