#pragma once

#include "core/study/run.h"
#include "core/trace/cursor.h"
#include "ui/render/symbols.h"

// What a search knew at the cursor's step, which must be one that its history covers.
namespace wayfront {

/// Zoomed in: each cell's arrow to its parent, and further in its g, h and key.
void paintScores(QPainter& painter, const View& view, const Theme& theme, const Run& run,
                 const Cursor& cursor);

/// The jumps of JPS and the sight lines of Theta*.
void paintLongStretches(QPainter& painter, const View& view, const Theme& theme, const Run& run,
                        const Cursor& cursor);

/// A corner of each cell where a formula overestimates, and a dot where it is inconsistent.
void paintAudit(QPainter& painter, const View& view, const Theme& theme, const Run& run);

} // namespace wayfront
