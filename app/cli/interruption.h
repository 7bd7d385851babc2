#pragma once

#include "core/base/progress.h"

namespace wayfront::cli {

/// While it lives, the first Ctrl+C or SIGTERM cancels the work instead of ending the program.
class Interruption {
public:
    explicit Interruption(Progress& progress);
    Interruption(const Interruption&) = delete;
    Interruption& operator=(const Interruption&) = delete;
    ~Interruption();
};

} // namespace wayfront::cli
