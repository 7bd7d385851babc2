#include "ui/render/solid/facets.h"

#include <cmath>

namespace wayfront {
namespace {

/// The first pixel whose centre is past `edge`.
int pixelAfter(double edge, int count) {
    return static_cast<int>(std::max(0.0, std::min<double>(edge + 0.5, count)));
}

} // namespace

inline void Facets::fillRow(int y, double left, double right, QRgb colour, unsigned opacity) {
    QRgb* row = pixels_ + (std::ptrdiff_t{y} * width_);
    QRgb* first = row + pixelAfter(left, width_);
    QRgb* last = row + pixelAfter(right, width_);
    if (opacity == kOpaque) {
        std::fill(first, last, colour);
    } else {
        std::transform(first, last, first, [=](QRgb pixel) { return blended(pixel, colour, opacity); });
    }
}

void Facets::fill(QPointF corner, QPointF one, QPointF other, QRgb colour, unsigned opacity) {
    for (QPointF* side : {&one, &other}) { // So that the corner is the top one.
        if (side->y() < 0) {
            corner += *side;
            *side = -*side;
        }
    }
    const auto slopeOf = [](QPointF side) { return side.y() > 1e-9 ? side.x() / side.y() : 0; };
    const double oneSlope = slopeOf(one);
    const double otherSlope = slopeOf(other);
    for (int y = pixelAfter(corner.y(), height_), end = pixelAfter(corner.y() + one.y() + other.y(), height_);
         y < end; ++y) {
        const double down = y + 0.5 - corner.y();
        const double a = down < one.y() ? down * oneSlope : one.x() + ((down - one.y()) * otherSlope);
        const double b = down < other.y() ? down * otherSlope : other.x() + ((down - other.y()) * oneSlope);
        fillRow(y, corner.x() + std::min(a, b), corner.x() + std::max(a, b), colour, opacity);
    }
}

void Facets::line(QPointF from, QPointF to, double width, QRgb colour, unsigned opacity) {
    const QPointF along = to - from;
    if (const double length = std::sqrt(QPointF::dotProduct(along, along)); length > 0) {
        const QPointF across = QPointF(-along.y(), along.x()) * (width / length);
        fill(from - (across / 2), along, across, colour, opacity);
    }
}

void Facets::disc(QPointF centre, double diameter, QRgb colour) {
    const double radius = diameter / 2;
    for (int y = pixelAfter(centre.y() - radius, height_), end = pixelAfter(centre.y() + radius, height_);
         y < end; ++y) {
        const double down = y + 0.5 - centre.y();
        const double half = std::sqrt(std::max(0.0, (radius * radius) - (down * down)));
        fillRow(y, centre.x() - half, centre.x() + half, colour, kOpaque);
    }
}

} // namespace wayfront
