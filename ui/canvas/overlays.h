#pragma once

#include "ui/playback/selection.h"
#include "ui/render/stage.h"
#include "ui/tools/tool.h"

// What a canvas draws over the stage, and an exported picture leaves out.
namespace wayfront {

/// The hovered and selected cells, the best path so far to them, and breakpoints.
void paintSelection(QPainter& painter, const View& view, const Stage& stage, const Selection& selection,
                    bool showsWay);

/// What the chosen tool would do at `cell`.
void paintPreview(QPainter& painter, const View& view, const Stage& stage, const Preview& preview,
                  Point cell);

} // namespace wayfront
