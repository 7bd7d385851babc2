#pragma once

#include <QLabel>

namespace wayfront {

/// Quiet, wrapped text under a control. It fixes its own height, since nested form layouts clip
/// an ordinary wrapped label.
class HintLabel : public QLabel {
public:
    explicit HintLabel(const QString& text = {}) {
        setTextFormat(Qt::PlainText);
        setWordWrap(true);
        setForegroundRole(QPalette::PlaceholderText);
        setHint(text);
    }

    void setHint(const QString& text) {
        setText(text);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        setFixedHeight(fontMetrics().boundingRect(0, 0, width(), 0, Qt::TextWordWrap, text).height());
    }

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { setHint(text()); }
};

} // namespace wayfront
