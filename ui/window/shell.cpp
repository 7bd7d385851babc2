#include "ui/window/shell.h"

#include "ui/window/file_flows.h"

namespace wayfront {

Shell::Shell() {
    rebuildWindow();
}

void Shell::begin(const QString& path) {
    window_->files().offerRecovery();
    if (!path.isEmpty()) {
        window_->files().open(path);
    }
}

void Shell::rebuildWindow() {
    bench_.theme = appearance_.apply();
    auto window = std::make_unique<MainWindow>(bench_);
    connect(window.get(), &MainWindow::outdated, this, &Shell::rebuildWindow, Qt::QueuedConnection);
    window->show();
    window_ = std::move(window);
}

} // namespace wayfront
