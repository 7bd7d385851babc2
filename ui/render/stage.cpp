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

const Pyramid& groundOf(const Stage& stage) {
    return stage.film.ground() != nullptr ? *stage.film.ground() : stage.ground.pyramid();
}

void paintCosts(QPainter& painter, const View& view, const Stage& stage) {
    constexpr double kCostsFrom = 20;
    if (view.cellSize < kCostsFrom) {
        return;
    }
    const bool inCorner = view.cellSize >= kScoresFrom;
    NumberBatch costs(painter.font(), std::min(view.cellSize * (inCorner ? 0.2 : 0.42), 14.0));
    const Pyramid& ground = groundOf(stage);
    view.forEachVisibleCell(ground.size(), [&](Point cell) {
        if (const Tile tile = ground.row(0, cell.y)[cell.x]; isTerrain(tile)) {
            costs.add(std::to_string(tile),
                      view.centreOf(cell) + (QPointF(-1, 1) * view.cellSize * (inCorner ? 0.37 : 0)),
                      Qt::AlignHCenter);
        }
    });
    costs.paint(painter, faded(stage.theme.ink, 0.5));
}

void paintSymbols(QPainter& painter, const View& view, const Stage& stage) {
    for (const Mover& mover : stage.project.movers) {
        if (mover.patrolTo) {
            paintPolyline(painter, view, std::array{mover.from, *mover.patrolTo},
                          {faded(stage.theme.openBackward, 0.6), 0.12});
        }
        paintSymbol(painter, view, mover.from, Symbol::Obstacle, stage.theme);
    }
    const Map& map = stage.project.map;
    if (map.start) {
        paintSymbol(painter, view, *map.start, Symbol::Start, stage.theme);
    }
    if (map.goal) {
        paintSymbol(painter, view, *map.goal, Symbol::Goal, stage.theme);
    }
}

double entryWidth(const LegendEntry& entry, const QFont& font) {
    return kSwatch + kSwatchGap + QFontMetricsF(font).horizontalAdvance(translated(entry.label));
}

} // namespace

void paintCells(QPainter& painter, const View& view, const Stage& stage) {
    paintCells(painter, view, stage.theme, groundOf(stage), stage.film.marks(),
               stage.film.palette(stage.theme, view));
}

void paintStage(QPainter& painter, const View& view, const Stage& stage) {
    painter.save();
    paintCells(painter, view, stage);
    painter.setRenderHint(QPainter::Antialiasing);
    paintCosts(painter, view, stage);
    stage.film.paint(painter, view, stage.theme);
    if (!stage.film.placesSymbols()) {
        paintSymbols(painter, view, stage);
    }
    painter.restore();
}

Legend legendOf(const Project& project, const Ground& ground, const Films& films, const Theme& theme) {
    Legend legend{{Symbol::Start, {}, Text::tr("start")},
                  {Symbol::Goal, {}, Text::tr("goal")},
                  {Symbol::Square, theme.wall, Text::tr("wall")}};
    if (ground.hasTerrain()) {
        legend.push_back({Symbol::Square, theme.colourOf(kMaxCost), Text::tr("costly")});
    }
    if (project.map.frame) {
        legend.push_back({Symbol::Square, theme.unknown, Text::tr("unknown")});
    }
    if (Footprint(project.map.rules.radius).reach() > 0) {
        legend.push_back({Symbol::Square, theme.margin, Text::tr("margin")});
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
