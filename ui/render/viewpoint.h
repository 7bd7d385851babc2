#pragma once

#include <QPointF>

#include <optional>

namespace wayfront {

/// How the 3D view looks at a map.
struct Orbit {
    static constexpr double kLeastTilt = 2;
    static constexpr double kMostTilt = 90;

    double turn = -16;             ///< Degrees about the vertical; at 0, rows run across the screen.
    double tilt = 32;              ///< Degrees above the horizon.
    double zoom = 1;               ///< At 1, the map fits from the usual angle.
    QPointF shift{};               ///< From the middle of the view, in pixels.
    std::optional<double> apart{}; ///< See apartOf().

    friend bool operator==(const Orbit&, const Orbit&) = default;
};

/// What is seen of a map with levels: the plan of one, or all in 3D.
struct Viewpoint {
    int level = 0;
    bool is3d = false;
    bool cutsAway = false; ///< Whether the 3D view leaves out the levels above.
    Orbit orbit{};

    friend bool operator==(const Viewpoint&, const Viewpoint&) = default;
};

} // namespace wayfront
