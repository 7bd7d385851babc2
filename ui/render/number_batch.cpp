#include "ui/render/number_batch.h"

#include <QGlyphRun>
#include <QPainter>

namespace wayfront {

NumberBatch::NumberBatch(QFont font, double pixelSize) {
    font.setPixelSize(qRound(pixelSize));
    font_ = QRawFont::fromFont(font);
    alphabet_ = font_.glyphIndexesForString("-./0123456789"); // Consecutive in ASCII.
    advances_ = font_.advancesForGlyphIndexes(alphabet_);
}

void NumberBatch::add(std::string_view number, QPointF anchor, Qt::AlignmentFlag alignment) {
    if (!font_.isValid()) {
        return;
    }
    double width = 0;
    for (const char character : number) {
        width += advances_[character - '-'].x();
    }
    const double share =
        alignment == Qt::AlignHCenter ? 0.5 : static_cast<double>(alignment == Qt::AlignRight);
    QPointF position = anchor + QPointF(-width * share, font_.pixelSize() * 0.36);
    for (const char character : number) {
        glyphs_ << alphabet_[character - '-'];
        positions_ << position;
        position += advances_[character - '-'];
    }
}

void NumberBatch::paint(QPainter& painter, const QColor& colour) const {
    if (glyphs_.isEmpty()) {
        return;
    }
    QGlyphRun run;
    run.setRawFont(font_);
    run.setGlyphIndexes(glyphs_);
    run.setPositions(positions_);
    painter.setPen(colour);
    painter.drawGlyphRun({}, run);
}

} // namespace wayfront
