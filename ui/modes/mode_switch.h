#pragma once

#include "ui/modes/mode.h"

namespace wayfront {

/// Keeps the director on the mode that the document names, or on the first if there is none such.
class ModeSwitch : public QObject {
    Q_OBJECT

public:
    ModeSwitch(std::span<const Mode> table, ModeKit& kit);

    [[nodiscard]] std::span<const Mode> table() const { return table_; }
    [[nodiscard]] const Mode& current() const { return *current_; }

    /// Goes to the mode that differs just by this button. If there is none, the button's own mode
    /// takes over, or the first. A button that goes down also solves.
    void toggle(std::string_view button);

    /// Calls `show` with the current mode, now and whenever it is another.
    void follow(const QObject& context, const std::function<void(const Mode&)>& show) const;

Q_SIGNALS:
    void changed();

private:
    void enter();

    std::span<const Mode> table_;
    ModeKit* kit_;
    const Mode* current_ = nullptr;
};

} // namespace wayfront
