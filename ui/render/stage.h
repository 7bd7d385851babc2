#pragma once

#include "core/project/project.h"
#include "ui/render/film.h"
#include "ui/render/ground.h"

#include <QFont>

// The one renderer, behind the canvas, the minimap and every exported picture.
namespace wayfront {

/// What one pane shows.
struct Stage {
    const Project& project;
    const Ground& ground; ///< The project's grid, with the robot's margin marked.
    const Film& film;
    const Theme& theme;

    [[nodiscard]] const Pyramid& cells() const {
        return film.ground() != nullptr ? *film.ground() : ground.pyramid();
    }
    /// The film's, and the map's own unless the film places those.
    [[nodiscard]] Figures figures() const;
};

/// The cells alone.
void paintCells(QPainter& painter, const View& view, const Stage& stage);

/// The cells and all that stands on them. Leaves the backdrop as it is.
void paintStage(QPainter& painter, const View& view, const Stage& stage);

/// The entries of all the films, each once, after those of the map.
Legend legendOf(const Project& project, const Ground& ground, const Films& films, const Theme& theme);

/// In a row from the left of `area`, as far as it fits.
void paintLegend(QPainter& painter, const QRectF& area, const Legend& legend, const Theme& theme);
double widthOf(const Legend& legend, const QFont& font);

struct PaneLayout {
    int columns;
    double cellSize;
};

/// The one in which the map comes out largest.
PaneLayout layoutFor(int panes, Size mapSize, QSizeF room);

} // namespace wayfront
