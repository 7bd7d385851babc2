#pragma once

#include "core/base/progress.h"

#include <functional>

namespace wayfront::cli {

/// Runs `work`. If standard error is a terminal, a percentage there rewrites itself meanwhile.
void withMeter(const std::function<void(Progress&)>& work);

} // namespace wayfront::cli
