#pragma once

#include <QScrollArea>

namespace wayfront {

/// Sections of options, one below the other.
class SidePanel : public QScrollArea {
public:
    SidePanel();

    /// Returns the section, which can be hidden.
    QWidget* addSection(const QString& heading, QWidget* panel);
    [[nodiscard]] QSize sizeHint() const override { return {fontMetrics().height() * 15, 400}; }
};

} // namespace wayfront
