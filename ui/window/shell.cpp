#include "ui/window/shell.h"

#include "ui/window/application.h"
#include "ui/window/file_flows.h"

namespace wayfront {

Shell::Shell() {
    connect(qobject_cast<Application*>(QCoreApplication::instance()), &Application::ranOutOfMemory,
            &bench_.activity, &Activity::ranOutOfMemory);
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
