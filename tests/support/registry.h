#pragma once

#include <QObject>

#include <memory>

namespace wayfront::test {

using SuiteFactory = std::unique_ptr<QObject> (*)();

template <class Suite>
std::unique_ptr<QObject> makeSuite() {
    return std::make_unique<Suite>();
}

/// Files a test class under the stem of its source file's name.
bool registerSuite(const char* sourceFile, SuiteFactory make) noexcept;

/// Runs the suite that the first argument names; the rest are Qt Test's own options.
int runSuite(int argc, char** argv);

} // namespace wayfront::test

#define WAYFRONT_TEST(Suite)                                                                                 \
    const bool kRegistered##Suite = wayfront::test::registerSuite(__FILE__, wayfront::test::makeSuite<Suite>);
