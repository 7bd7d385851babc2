#pragma once

#include "core/project/project.h"

class QWidget;

namespace wayfront {

/// The start and the goal as the user has typed them; empty if they decline.
std::optional<std::array<Stop, 2>> askEndpoints(QWidget* parent, const Project& project);

} // namespace wayfront
