#pragma once

#include "core/project/project.h"

namespace wayfront {

/// Throws an InputError.
Project readProject(std::string_view json);

std::string writeProject(const Project& project);

} // namespace wayfront
