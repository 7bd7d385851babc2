#pragma once

#include <QDoubleSpinBox>

namespace wayfront {

/// Keeps the digits that it is given, and shows no more than those.
class DecimalBox : public QDoubleSpinBox {
public:
    DecimalBox() { setDecimals(12); }

    [[nodiscard]] QString textFromValue(double value) const override {
        return locale()
            .toString(value, 'f', QLocale::FloatingPointShortest)
            .remove(locale().groupSeparator());
    }
};

} // namespace wayfront
