#pragma once

#include <QWidget>

namespace wayfront {

/// Plain text that takes what room there is and never asks for more. Its tooltip has all of it.
class ElidedLabel : public QWidget {
    Q_OBJECT

public:
    ElidedLabel() { setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed); }

    [[nodiscard]] const QString& text() const { return text_; }
    void setText(const QString& text);
    void setLines(int lines);

    [[nodiscard]] QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString text_;
    int lines_ = 1;
};

} // namespace wayfront
