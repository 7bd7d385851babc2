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
    QColor wallTop; ///< In the 3D view, where the sides are darker.

    QColor steepest; ///< Terrain of cost 9.
    QColor unknown;
    QColor margin;
    QColor stair;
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

/// The same for pixels, with `share` from 0 to 256.
constexpr QRgb blended(QRgb from, QRgb to, unsigned share) {
    const auto mix = [=](unsigned channels) {
        return ((((from & channels) * (256 - share)) + ((to & channels) * share)) >> 8) & channels;
    };
    return 0xFF000000 | mix(0xFF00FF) | mix(0xFF00);
}

} // namespace wayfront
