#pragma once

#include "core/base/text.h"

#include <span>

namespace wayfront {

/// A complaint about `typed`, followed by the name that it was likeliest meant to be, if it is near one.
Text withNearestName(const Text& complaint, std::string_view typed, std::span<const std::string_view> names);

} // namespace wayfront
