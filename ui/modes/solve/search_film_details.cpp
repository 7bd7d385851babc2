#include "ui/modes/solve/search_film_details.h"

#include "core/base/numbers.h"
#include "ui/render/number_batch.h"

#include <QPainter>

namespace wayfront {
namespace {

template <class Visit>
void forEachVisibleRoute(const View& view, const Run& run, const Cursor& cursor, unsigned states,
                         Visit visit) {
    view.forEachVisibleCell(run.layout().size(), [&](Point point) {
        if (const Cell cell = run.layout().cell(point); (cursor.states()[cell] & states) != 0) {
            visit(point, *run.history().routeAt(cell, cursor.step()));
        }
    });
}

} // namespace

void paintScores(QPainter& painter, const View& view, const Theme& theme, const Run& run,
                 const Cursor& cursor) {
    constexpr double kArrowsFrom = 32;
    const double side = view.cellSize;
    if (side < kArrowsFrom || !view.showsScores) {
        return;
    }
    const bool hasKey = !run.algorithm().words.keyName.empty();
    const bool hasEstimate = run.algorithm().tuning != Tuning::None;
    NumberBatch small(painter.font(), side * 0.2);
    NumberBatch large(painter.font(), side * 0.26);
    painter.setPen(Qt::NoPen);
    painter.setBrush(faded(theme.ink, 0.4));
    forEachVisibleRoute(view, run, cursor, ~0U, [&](Point point, const Opening& route) {
        const QPointF centre = view.centreOf(point);
        const auto stretch = run.stretchOf(route);
        if (const Point back = ((stretch[1] != point ? stretch[1] : stretch[2]) - point).onLevel(0);
            back != Point{}) {
            const QPointF direction = QPointF(back.x, back.y) / std::sqrt(squaredLength(back));
            // Among the numbers, it keeps to the free strip across the middle.
            const QPointF from =
                side < kScoresFrom ? direction * 0.1
                                   : QPointF(direction.x() * 0.3, -0.08) - (QPointF(0, direction.y()) * 0.06);
            paintArrow(painter, centre + (from * side), direction, side * (side < kScoresFrom ? 0.2 : 0.12));
        }
        if (side < kScoresFrom) {
            return;
        }
        const Scores scores = run.scoresOf(route);
        const auto spell = [](double value) { return formatNumber(value, value < 100 ? 1 : 0); };
        if (hasEstimate) {
            small.add(spell(scores.g), centre + (QPointF(-0.45, -0.32) * side), Qt::AlignLeft);
            small.add(spell(scores.h), centre + (QPointF(0.45, -0.32) * side), Qt::AlignRight);
        }
        const bool isCovered = point == run.query().start || point == run.query().goal;
        if (!isCovered) {
            large.add(spell(hasKey ? scores.key : scores.g), centre + QPointF(0, side * 0.2),
                      Qt::AlignHCenter);
        }
    });
    small.paint(painter, faded(theme.ink, 0.75));
    large.paint(painter, theme.ink);
}

void paintLongStretches(QPainter& painter, const View& view, const Theme& theme, const Run& run,
                        const Cursor& cursor) {
    constexpr double kAllFrom = 4;
    constexpr int kMostLines = 6000;
    const bool jumps = run.algorithm().bendOf != nullptr;
    if (!jumps && !run.algorithm().isAnyAngle) {
        return;
    }
    QList<QLineF> lines;
    const auto add = [&](Point /*cell*/, const Opening& route) {
        const auto [cell, bend, parent] = run.stretchOf(route);
        if (lines.size() < kMostLines && (cell.z == view.level || parent.z == view.level)) {
            lines << QLineF(view.centreOf(cell), view.centreOf(bend))
                  << QLineF(view.centreOf(bend), view.centreOf(parent));
        }
    };
    if (view.cellSize >= kAllFrom) {
        forEachVisibleRoute(view, run, cursor, jumps ? ~0U : kOpen, add);
        painter.setPen(QPen(mixed(theme.floor, theme.ink, 0.4), 1));
        painter.drawLines(std::exchange(lines, {}));
    }
    for (const Opening& route : run.history().openedIn(cursor.step())) {
        add({}, route);
    }
    painter.setPen(QPen(theme.open, 2, Qt::SolidLine, Qt::RoundCap));
    painter.drawLines(lines);
}

void paintAudit(QPainter& painter, const View& view, const Theme& theme, const Run& run) {
    constexpr double kMarksFrom = 5;
    if (!run.solution().audit || view.cellSize < kMarksFrom) {
        return;
    }
    const double side = std::clamp(view.cellSize * 0.3, 3.0, 26.0);
    painter.setPen(Qt::NoPen);
    view.forEachVisibleCell(run.layout().size(), [&](Point cell) {
        const std::uint8_t faults = run.solution().audit->faults[run.layout().cell(cell)];
        const QRectF box = view.rectOf(cell);
        if ((faults & Audit::kOverestimates) != 0) {
            painter.fillRect(QRectF(box.bottomRight() - QPointF(side, side), box.bottomRight()), theme.goal);
        }
        if ((faults & Audit::kInconsistent) != 0) {
            painter.setBrush(theme.stair);
            painter.drawEllipse(QRectF(box.bottomLeft() - QPointF(0, side), QSizeF(side, side)));
        }
    });
}

} // namespace wayfront
