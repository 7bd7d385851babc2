#pragma once

#include "core/dynamic/steering.h"
#include "ui/render/symbols.h"

namespace wayfront {

/// How much of the goal's colour the highest potential gets.
constexpr double kPeakHeat = 0.55;

/// A potential as a heat map, with an arrow downhill on each cell that has room for one.
void paintField(QPainter& painter, const View& view, const Theme& theme, const FieldPatch& field);

} // namespace wayfront
