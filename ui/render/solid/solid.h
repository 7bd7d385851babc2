#pragma once

#include "ui/render/stage.h"
#include "ui/render/viewpoint.h"

namespace wayfront {

// The 3D view. It is drawn on the processor from the far side to the near, and needs no depth buffer.

enum class Finish : std::uint8_t {
    Quick,
    Smooth, ///< Drawn at twice the size and reduced.
};

/// Fills `area`, backdrop and all. With `marksLevel`, the viewpoint's level stands out.
void paintSolid(QPainter& painter, const QRect& area, double pixelRatio, const Stage& stage,
                const Viewpoint& viewpoint, Finish finish, bool marksLevel = false);

} // namespace wayfront
