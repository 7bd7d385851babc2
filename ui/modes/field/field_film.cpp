#include "ui/modes/field/field_film.h"

#include "core/base/numbers.h"
#include "ui/render/number_batch.h"

#include <QPainter>

namespace wayfront {

namespace {

constexpr int kHeatShades = 96;

/// From 0 at a goal to 1 at the farthest cell.
QColor heatAt(const Theme& theme, double share) {
    const QColor near = mixed(theme.closedLate, theme.goal, 0.35);
    const QColor far = theme.closedBackwardLate;
    return share < 0.5 ? mixed(near, theme.closedEarly, 2 * share)
                       : mixed(theme.closedEarly, far, (2 * share) - 1);
}

} // namespace

FieldFilm::FieldFilm(std::shared_ptr<const FlowField> field, std::optional<Point> start)
    : Film(Text::tr("Flow field · goals %1").arg(field->goals().size())),
      field_(std::move(field)),
      start_(start),
      path_(start ? field_->pathFrom(*start) : std::vector<Point>()),
      marks_(field_->size()) {
    const double scale = (kHeatShades - 1) / std::max(1.0, field_->longestDistance());
    for (const Span row : Rect::of(field_->size()).rows()) {
        Mark* mark = marks_.edit(row);
        row.rect().forEachCell([&](Point cell) {
            const std::optional<double> distance = field_->distanceAt(cell);
            *mark++ = static_cast<Mark>(distance ? 1 + (*distance * scale) : 0);
        });
    }
    marks_.mergeEdits();
}

MarkPalette FieldFilm::palette(const Theme& theme, const View& /*view*/) const {
    MarkPalette palette(1);
    for (int shade = 0; shade < kHeatShades; ++shade) {
        palette.push_back({heatAt(theme, shade / (kHeatShades - 1.0))});
    }
    return palette;
}

void FieldFilm::paint(QPainter& painter, const View& view, const Theme& theme) const {
    constexpr double kArrowSpacing = 22; // Pixels. Zoomed out, only some cells have an arrow.
    paintPolyline(painter, view, path_, {mixed(theme.floor, theme.path, 0.6), 0.28});

    const bool hasNumbers = view.cellSize >= kScoresFrom && view.showsScores;
    NumberBatch numbers(painter.font(), view.cellSize * 0.2);
    painter.setPen(Qt::NoPen);
    painter.setBrush(faded(theme.ink, 0.6));
    const Rect visible = view.visibleCells().clippedTo(Rect::of(field_->size()));
    const int every = view.cellSize >= kArrowSpacing / 2 ? 1 : qCeil(kArrowSpacing / view.cellSize) | 1;
    for (int y = visible.top / every * every; y < visible.bottom; y += every) {
        for (int x = visible.left / every * every; x < visible.right; x += every) {
            const Point cell{x, y, view.level};
            if (const Point step = field_->stepAt(cell).onLevel(0); step != Point()) {
                const QPointF way = QPointF(step.x, step.y) / std::sqrt(squaredLength(step));
                const double length = std::min(view.cellSize * every * 0.4, 20.0);
                paintArrow(painter, view.centreOf(cell) - (way * length / 2), way, length);
            }
            if (const std::optional<double> distance = field_->distanceAt(cell); distance && hasNumbers) {
                numbers.add(formatNumber(*distance, *distance < 100 ? 1 : 0),
                            view.centreOf(cell) + (QPointF(-0.45, -0.32) * view.cellSize), Qt::AlignLeft);
            }
        }
    }
    numbers.paint(painter, theme.ink);
}

Figures FieldFilm::figures(const Theme& theme) const {
    return {{{path_, {theme.path, 0.28, theme.casing}}}};
}

void FieldFilm::paintWayTo(QPainter& painter, const View& view, const Theme& theme, Point cell) const {
    paintPolyline(painter, view, field_->pathFrom(cell), {theme.ink, 0.13});
}

Legend FieldFilm::legend(const Theme& theme) const {
    return {{Symbol::Square, heatAt(theme, 0), Text::tr("near")},
            {Symbol::Square, heatAt(theme, 1), Text::tr("far: %1").arg(field_->longestDistance())}};
}

} // namespace wayfront
