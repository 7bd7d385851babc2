#pragma once

#include <QString>

#include <string>

namespace wayfront::test {

/// A path under the folder of public test data; empty if WAYFRONT_SHARED is not set.
QString sharedPath(const QString& relative = {});

QString sourcePath(const QString& relative);

/// Both throw if they cannot.
std::string contentsOf(const QString& path);
void putContents(const QString& path, std::string_view bytes);

/// The value of an environment variable that scales a test up, or else `usual`.
int scaleFrom(const char* variable, int usual);

} // namespace wayfront::test

#define SKIP_WITHOUT_SHARED_DATA()                                                                           \
    if (wayfront::test::sharedPath().isEmpty())                                                              \
    QSKIP("WAYFRONT_SHARED is not set")
