#pragma once

#include "core/base/text.h"

#include <QString>

#include <span>

namespace wayfront {

struct Example {
    const char* name; ///< Of its file in resources/examples.
    Text title;
    Text whatToNotice;
    bool waits = false; ///< At its first step, instead of playing.

    [[nodiscard]] QString path() const { return QString(":/examples/") + name + ".wayfront"; }
};

std::span<const Example> exampleTable();

} // namespace wayfront
