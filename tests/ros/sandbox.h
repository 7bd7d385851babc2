#pragma once

#include <QProcess>

namespace wayfront::test {

/// Moves this process into a network namespace of its own, which has only loopback. Call before any thread
/// starts.
void enterSandbox();
/// If not, no test may open a socket.
bool isInSandbox();

/// Runs `ip` with these arguments. Returns whether it succeeded.
bool ip(const QString& arguments);

/// The whole life of a process that pretends to be another computer, in a namespace of its own. It says
/// "ready", and once it is told to on standard input, sends goals and listens for a plan. Then it prints what
/// it achieved.
int runStranger();

} // namespace wayfront::test

#define SKIP_WITHOUT_SANDBOX()                                                                               \
    if (!wayfront::test::isInSandbox())                                                                      \
    QSKIP("no network namespace can be made here")
