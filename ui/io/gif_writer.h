#pragma once

#include <QImage>

#include <memory>

struct GifFileType;

namespace wayfront {

/// Writes a looping GIF a frame at a time, keeping only what changed from the frame before.

class GifWriter {
public:
    /// Appends to `bytes`, which must outlive the writer. Its destruction ends the file.
    GifWriter(std::string& bytes, QSize size);

    /// `frame` has the size of the file and Format_RGB32.
    void add(const QImage& frame, int centiseconds);

private:
    struct Close {
        void operator()(GifFileType* file) const;
    };

    [[nodiscard]] QRect changedArea(const QImage& frame) const;

    std::unique_ptr<GifFileType, Close> file_;
    QImage previous_;
};

} // namespace wayfront
