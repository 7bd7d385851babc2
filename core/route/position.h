#pragma once

#include "core/route/trip.h"

namespace wayfront {

/// A position as typed: "X,Y" or "X,Y,Z" in cells, or "Xm,Ym" in the world, perhaps with ",Adeg" or ",Arad".
class Position {
public:
    /// Throws an InputError.
    explicit Position(std::string_view text);

    /// Throws an InputError if the map needs a level that was not given, or has no resolution for metres.
    [[nodiscard]] Stop on(const Map& map) const;

private:
    Point cell_;
    bool hasLevel_ = false;
    std::optional<WorldPoint> world_;
    std::optional<double> yaw_;
};

/// As it could be typed, in metres if the map has a resolution and is flat.
std::string spell(const Stop& stop, const Map& map);

/// A length as typed: a number of cells, or with the unit "cells" or "m".
class Length {
public:
    /// Throws an InputError.
    explicit Length(std::string_view text);

    [[nodiscard]] bool isInMetres() const { return unit_ == "m"; }
    /// Throws an InputError past `most`, for metres without a frame, or where the unit is in doubt.
    [[nodiscard]] double inCells(const std::optional<WorldFrame>& frame, double most = kMaxRadius) const;

private:
    double value_ = 0;
    std::string unit_;
};

} // namespace wayfront
