#include "ui/render/stage.h"

#include "core/grid/footprint.h"
#include "ui/io/translation.h"
#include "ui/render/number_batch.h"

#include <QPainter>

namespace wayfront {
namespace {

constexpr double kSwatch = 13;
constexpr double kSwatchGap = 5;
constexpr double kEntryGap = 13;

void paintCosts(QPainter& painter, const View& view, const Stage& stage) {
    constexpr double kCostsFrom = 20;
    if (view.cellSize < kCostsFrom) {
        return;
    }
    const bool inCorner = view.cellSize >= kScoresFrom;
    NumberBatch costs(painter.font(), std::min(view.cellSize * (inCorner ? 0.2 : 0.42), 14.0));
    const Pyramid& ground = stage.cells();
    view.forEachVisibleCell(ground.size(), [&](Point cell) {
        if (const Tile tile = ground.at(cell); isTerrain(tile)) {
            costs.add(std::to_string(tile),
                      view.centreOf(cell) + (QPointF(-1, 1) * view.cellSize * (inCorner ? 0.37 : 0)),
                      Qt::AlignHCenter);
        }
    });
    costs.paint(painter, faded(stage.theme.ink, 0.5));
}

/// A point towards each level that a stair leads to.
void paintStairs(QPainter& painter, const View& view, const Stage& stage) {
    constexpr double kStairsFrom = 8;
    const Pyramid& ground = stage.cells();
    if (!ground.size().hasLevels() || view.cellSize < kStairsFrom) {
        return;
    }
    const double side = std::min(view.cellSize, 34.0);
    const QPointF aside(view.cellSize >= kScoresFrom ? 0.36 * view.cellSize : 0, 0);
    painter.setPen(QPen(stage.theme.casing, 0.8));
    painter.setBrush(mixed(stage.theme.stair, stage.theme.ink, 0.6));
    view.forEachVisibleCell(ground.size(), [&](Point cell) {
        const auto leads = [&](int way) {
            const Point beyond = cell.onLevel(cell.z + way);
            return ground.at(cell) == kStair && ground.size().contains(beyond) && ground.at(beyond) == kStair;
        };
        for (const int way : {1, -1}) {
            if (leads(way)) {
                const double base = leads(-way) ? 0.05 : -0.22;
                const auto at = [&](double x, double up) {
                    return view.centreOf(cell) + aside + (QPointF(x, -way * up) * side);
                };
                painter.drawPolygon(
                    QPolygonF({at(-0.32, base), at(0.32, base), at(0, leads(-way) ? 0.42 : 0.3)}));
            }
        }
    });
}

void addSymbols(const Project& project, Figures& figures) {
    for (const Mover& mover : project.movers) {
        figures.symbols.emplace_back(mover.from, Symbol::Obstacle);
    }
    for (const Stop& via : project.trip.vias) {
        figures.symbols.emplace_back(via.cell, Symbol::Via);
    }
    if (project.map.start) {
        figures.symbols.emplace_back(*project.map.start, Symbol::Start);
    }
    if (project.map.goal) {
        figures.symbols.emplace_back(*project.map.goal, Symbol::Goal);
    }
}

void paintSymbols(QPainter& painter, const View& view, const Stage& stage) {
    for (const Mover& mover : stage.project.movers) {
        if (mover.patrolTo) {
            paintPolyline(painter, view, std::array{mover.from, *mover.patrolTo},
                          {faded(stage.theme.openBackward, 0.6), 0.12});
        }
    }
    const Map& map = stage.project.map;
    const Trip& trip = stage.project.trip;
    for (const auto& [cell, stance, colour] :
         {std::tuple(map.start, trip.start, stage.theme.path), {map.goal, trip.goal, stage.theme.goal}}) {
        if (cell && stance.yaw && map.frame && cell->z == view.level) {
            paintHeading(painter, view, Vector2::of(*cell), map.frame->directionOf(*stance.yaw), colour);
        }
    }
    Figures figures;
    addSymbols(stage.project, figures);
    paintFigures(painter, view, figures, stage.theme);
    if (!trip.vias.empty()) {
        NumberBatch numbers(painter.font(), 9);
        for (int number = 1; const Stop& via : trip.vias) {
            numbers.add(via.cell.z == view.level ? std::to_string(number) : "", view.centreOf(via.cell),
                        Qt::AlignHCenter);
            ++number;
        }
        numbers.paint(painter, stage.theme.casing);
    }
}

double entryWidth(const LegendEntry& entry, const QFont& font) {
    return kSwatch + kSwatchGap + QFontMetricsF(font).horizontalAdvance(translated(entry.label));
}

} // namespace

Figures Stage::figures() const {
    Figures all = film.figures(theme);
    if (!film.placesSymbols()) {
        addSymbols(project, all);
    }
    return all;
}

void paintCells(QPainter& painter, const View& view, const Stage& stage) {
    paintCells(painter, view, stage.theme, stage.cells(), stage.film.marks(),
               stage.film.palette(stage.theme, view));
}

void paintStage(QPainter& painter, const View& view, const Stage& stage) {
    painter.save();
    paintCells(painter, view, stage);
    painter.setRenderHint(QPainter::Antialiasing);
    paintCosts(painter, view, stage);
    stage.film.paint(painter, view, stage.theme);
    paintStairs(painter, view, stage);
    if (!stage.film.placesSymbols()) {
        paintSymbols(painter, view, stage);
    }
    painter.restore();
}

Legend legendOf(const Project& project, const Ground& ground, const Films& films, const Theme& theme) {
    Legend legend{{Symbol::Square, theme.wall, Text::tr("wall")}};
    if (films.front()->showsEndpoints()) {
        legend.insert(legend.begin(),
                      {{Symbol::Start, {}, Text::tr("start")}, {Symbol::Goal, {}, Text::tr("goal")}});
    }
    if (ground.hasTerrain()) {
        legend.push_back({Symbol::Square, theme.colourOf(kMaxCost), Text::tr("costly")});
    }
    if (project.map.grid.hasLevels() && !isVolume(project.map.rules.moves)) {
        legend.push_back({Symbol::Square, theme.stair, Text::tr("stair")});
    }
    if (project.map.frame) {
        legend.push_back({Symbol::Square, theme.unknown, Text::tr("unknown")});
    }
    if (Footprint(project.map.rules).reach() > 0) {
        legend.push_back({Symbol::Square, theme.margin, Text::tr("margin")});
    }
    if (!project.trip.vias.empty()) {
        legend.push_back({Symbol::Via, {}, Text::tr("waypoint")});
    }
    if (!project.movers.empty()) {
        legend.push_back({Symbol::Obstacle, {}, Text::tr("moving obstacle")});
    }
    for (const auto& film : films) {
        for (const LegendEntry& entry : film->legend(theme)) {
            const auto isSame = [&](const LegendEntry& other) {
                return other.label.str() == entry.label.str() && other.colour == entry.colour;
            };
            if (std::ranges::none_of(legend, isSame)) {
                legend.push_back(entry);
            }
        }
    }
    return legend;
}

double widthOf(const Legend& legend, const QFont& font) {
    double width = 0;
    for (const LegendEntry& entry : legend) {
        width += entryWidth(entry, font) + kEntryGap;
    }
    return width;
}

void paintLegend(QPainter& painter, const QRectF& area, const Legend& legend, const Theme& theme) {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(theme.ink);
    QRectF rest = area;
    for (const LegendEntry& entry : legend) {
        const double width = entryWidth(entry, painter.font());
        if (width > rest.width()) {
            break;
        }
        paintSymbol(painter, {rest.left(), rest.center().y() - (kSwatch / 2), kSwatch, kSwatch}, entry.symbol,
                    theme, entry.colour);
        painter.drawText(rest.adjusted(kSwatch + kSwatchGap, 0, 0, 0), Qt::AlignVCenter,
                         translated(entry.label));
        rest.adjust(width + kEntryGap, 0, 0, 0);
    }
}

PaneLayout layoutFor(int panes, Size mapSize, QSizeF room) {
    constexpr QSizeF kAroundEach(46, 64); // A caption and rulers.
    PaneLayout best{panes, 0};
    for (int columns = panes; columns >= 1; --columns) {
        const int rows = (panes + columns - 1) / columns;
        const QSizeF each = QSizeF(room.width() / columns, room.height() / rows) - kAroundEach;
        if (const double cellSize = View::fitting(mapSize, {{}, each}).cellSize;
            cellSize > best.cellSize && (rows * columns) - panes < rows) {
            best = {columns, cellSize};
        }
    }
    return best;
}

} // namespace wayfront
