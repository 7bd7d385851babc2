#pragma once

#include "core/grid/geometry.h"

#include <QString>

#include <optional>

class QWidget;

namespace wayfront {

/// Empty if the user declines.
std::optional<Size> askSize(QWidget* parent, const QString& title, Size suggested);

} // namespace wayfront
