#include "app/cli/interruption.h"

#include <csignal>
#include <tuple>

namespace wayfront::cli {

namespace {

// A signal handler can be given nothing.
std::atomic<Progress*> interrupted = nullptr;

void handleWith(void (*handler)(int)) {
    for (const int signal : {SIGINT, SIGTERM}) {
        std::ignore = std::signal(signal, handler);
    }
}

} // namespace

Interruption::Interruption(Progress& progress) {
    interrupted = &progress;
    handleWith([](int /*signal*/) {
        interrupted.load()->cancel();
        handleWith(SIG_DFL);
    });
}

Interruption::~Interruption() {
    handleWith(SIG_DFL);
}

} // namespace wayfront::cli
