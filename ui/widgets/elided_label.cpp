#include "ui/widgets/elided_label.h"

#include "ui/widgets/controls.h"

#include <QPainter>

namespace wayfront {

void ElidedLabel::setText(const QString& text) {
    if (std::exchange(text_, text) != text) {
        setToolTip(plainToolTip(text));
        setAccessibleName(text);
        update();
    }
}

void ElidedLabel::setLines(int lines) {
    if (std::exchange(lines_, lines) != lines) {
        updateGeometry();
    }
}

QSize ElidedLabel::sizeHint() const {
    return QSize(0, lines_ * fontMetrics().lineSpacing()).grownBy(contentsMargins());
}

void ElidedLabel::paintEvent(QPaintEvent* /*event*/) {
    const QRect area = contentsRect();
    QPainter(this).drawText(
        area, lines_ > 1 ? int{Qt::TextWordWrap} : Qt::TextSingleLine | Qt::TextDontClip | Qt::AlignVCenter,
        fontMetrics().elidedText(text_, Qt::ElideRight, area.width() * lines_));
}

} // namespace wayfront
