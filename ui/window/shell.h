#pragma once

#include "ui/window/appearance.h"
#include "ui/window/main_window.h"

namespace wayfront {

/// The running program: one workbench, and the window that shows it at present.
class Shell : public QObject {
    Q_OBJECT

public:
    /// Shows the window. Needs an Application.
    Shell();

    /// Offers what a crash left behind, and then opens the file if there is one.
    void begin(const QString& path);

    [[nodiscard]] Workbench& bench() { return bench_; }
    [[nodiscard]] MainWindow& window() const { return *window_; }

private:
    void rebuildWindow();

    Appearance appearance_;
    Workbench bench_;
    std::unique_ptr<MainWindow> window_;
};

} // namespace wayfront
