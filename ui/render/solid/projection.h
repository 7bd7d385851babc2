#pragma once

#include "ui/render/stage.h"
#include "ui/render/viewpoint.h"

namespace wayfront {

/// How far the levels are pulled apart, from 0 for not at all to 1 for so far that none hides another.
/// Unless the orbit says, a building and a volume of few levels are, and any other volume is not.
double apartOf(const Orbit& orbit, const Map& map);

/// A parallel projection of a map onto pixels. Levels stay upright, and are seen from above.
class Projection {
public:
    Projection(const Stage& stage, const Orbit& orbit, QSizeF pixels, double pixelRatio);

    /// The width over the height of what is fitted into the view.
    static double aspectOf(const Stage& stage, const Orbit& orbit);

    /// Whether cells are cubes in one block, and not squares on a floor for each level.
    [[nodiscard]] bool isBlock() const { return isBlock_; }
    /// What is fitted into the view.
    [[nodiscard]] Rect bounds() const { return bounds_; }
    [[nodiscard]] double cellSize() const { return cellSize_; }
    // One cell's length along each axis.
    [[nodiscard]] QPointF east() const { return east_; }
    [[nodiscard]] QPointF south() const { return south_; }
    [[nodiscard]] QPointF up() const { return up_; }
    /// The signs of x and y that lead towards the eye.
    [[nodiscard]] Point nearer() const { return {east_.y() >= 0 ? 1 : -1, south_.y() >= 0 ? 1 : -1}; }

    /// A point on the floor of a level; cells have their corners at whole numbers.
    [[nodiscard]] QPointF at(double x, double y, int z) const {
        return origin_ + (east_ * x) + (south_ * y) + (up_ * (z * spacing_));
    }
    /// Where a path goes through a cell.
    [[nodiscard]] QPointF centreOf(Point cell) const {
        return at(cell.x + 0.5, cell.y + 0.5, cell.z) + (up_ * (isBlock_ ? 0.5 : 0.15));
    }
    /// The cells of a level that may be in view, if nothing on it is over `height` cells tall.
    [[nodiscard]] Rect visibleOn(int z, double height) const;

private:
    Projection(const Stage& stage, const Orbit& orbit);
    void aim(const Orbit& orbit, double cellSize);
    [[nodiscard]] QRectF extent() const;

    Size size_;
    bool isBlock_;
    Rect bounds_;
    double spacing_ = 1;
    double cellSize_ = 1;
    QSizeF pixels_;
    QPointF origin_;
    QPointF east_;
    QPointF south_;
    QPointF up_;
};

} // namespace wayfront
