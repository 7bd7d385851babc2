#pragma once

#include <QFont>
#include <QList>
#include <QPointF>
#include <QRawFont>

#include <string_view>

class QColor;
class QPainter;

namespace wayfront {

/// Many short numbers drawn in one call. Laying each out as text would take most of a frame.
class NumberBatch {
public:
    NumberBatch(QFont font, double pixelSize);

    /// `number` has digits, and perhaps a sign and a point. It is centred on the anchor vertically.
    void add(std::string_view number, QPointF anchor, Qt::AlignmentFlag alignment);

    void paint(QPainter& painter, const QColor& colour) const;

private:
    QRawFont font_;
    QList<quint32> alphabet_;
    QList<QPointF> advances_;
    QList<quint32> glyphs_;
    QList<QPointF> positions_;
};

} // namespace wayfront
