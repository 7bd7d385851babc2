#pragma once

#include <QObject>

#include <functional>
#include <memory>

namespace wayfront::test {

using SuiteFactory = std::function<std::unique_ptr<QObject>()>;

/// Files a test class under the stem of its source file's name.
bool registerSuite(const char* sourceFile, SuiteFactory make) noexcept;

/// Runs the suite that the first argument names; the rest are Qt Test's own options.
int runSuite(int argc, char** argv);

} // namespace wayfront::test

#define WAYFRONT_TEST(Suite)                                                                                 \
    const bool kRegistered##Suite =                                                                          \
        wayfront::test::registerSuite(__FILE__, [] { return std::make_unique<Suite>(); });
