#pragma once

#include "core/grid/map.h"
#include "ui/render/theme.h"
#include "ui/render/view.h"

#include <QMarginsF>

class QPainter;

namespace wayfront {

/// What they take beside a map.
constexpr QMarginsF kRulerRoom(31, 17, 0, 0);

/// Column and row numbers, or metres, along the map's top and left, or the view's where those are out of
/// sight.
void paintRulers(QPainter& painter, const View& view, const Map& map, const Theme& theme);

} // namespace wayfront
