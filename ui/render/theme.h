#pragma once

#include "core/grid/grid.h"

#include <QColor>

namespace wayfront {

/// The colours of a map. The hues are Okabe and Ito's, which stay apart for colour-blind people.
struct Theme {
    QColor backdrop;
    QColor ink;
    QColor floor;
    QColor wall;
    QColor steepest; ///< Terrain of cost 9.
    QColor unknown;
    QColor margin;
    QColor open;
    QColor closedEarly;
    QColor closedLate;
    QColor openBackward;
    QColor closedBackwardEarly;
    QColor closedBackwardLate;
    QColor reachable;
    QColor path;
    QColor casing;
    QColor goal;

    static Theme light();
    static Theme dark();

    [[nodiscard]] QColor colourOf(Tile tile) const;
};

/// From `from` at 0 to `to` at 1.
QColor mixed(const QColor& from, const QColor& to, double share);

QColor faded(QColor colour, double opacity);

} // namespace wayfront
