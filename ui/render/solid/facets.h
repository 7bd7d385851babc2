#pragma once

#include "ui/render/theme.h"

#include <QImage>

namespace wayfront {

/// Fills flat shapes into an image, with hard edges: a pixel is covered if its centre is, so shapes that
/// meet leave no seam. QPainter takes ten times as long over the many small faces of a scene.
class Facets {
public:
    static constexpr unsigned kOpaque = 256;

    /// `image` has Format_RGB32, and must outlive this.
    explicit Facets(QImage& image)
        : pixels_(reinterpret_cast<QRgb*>(image.bits())), width_(image.width()), height_(image.height()) {}

    /// The parallelogram with these sides.
    void fill(QPointF corner, QPointF one, QPointF other, QRgb colour, unsigned opacity = kOpaque);
    /// With square ends.
    void line(QPointF from, QPointF to, double width, QRgb colour, unsigned opacity = kOpaque);
    void disc(QPointF centre, double diameter, QRgb colour);

private:
    void fillRow(int y, double left, double right, QRgb colour, unsigned opacity);

    QRgb* pixels_;
    int width_;
    int height_;
};

} // namespace wayfront
