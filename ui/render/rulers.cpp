#include "ui/render/rulers.h"

#include "core/base/numbers.h"
#include "ui/render/number_batch.h"

#include <QPainter>

namespace wayfront {

namespace {

/// The least of 1, 2, 5, 10, 20, … cells that takes up `pixels`.
int rulerStep(double pixels, double cellSize) {
    for (int power = 1;; power *= 10) {
        for (const int step : {power, 2 * power, 5 * power}) {
            if (step * cellSize >= pixels) {
                return step;
            }
        }
    }
}

using Marker = std::function<void(double cell, const std::string& label)>;

void forEachCellMark(int first, int end, int step, const Marker& mark) {
    for (int cell = first / step * step; cell < end; cell += step) {
        mark(cell, std::to_string(cell));
    }
}

struct Scale {
    double zero; ///< The place, in cells, of 0 m.
    double metresACell;
};

/// At round numbers of metres, at least `gap` cells apart.
void forEachMetreMark(int first, int end, Scale scale, double gap, const Marker& mark) {
    const double least = gap * std::abs(scale.metresACell);
    const double power = std::pow(10, std::floor(std::log10(least)));
    const double step = power * rulerStep(std::min(10.0, least / power), 1) / std::abs(scale.metresACell);
    const double skipped = std::ceil((first - 0.5 - scale.zero) / step);
    for (int count = 0; count < 1000 && scale.zero + ((skipped + count) * step) <= end - 0.5; ++count) {
        const double cells = (skipped + count) * step;
        mark(scale.zero + cells, formatNumber(cells * scale.metresACell, 4));
    }
}

} // namespace

void paintRulers(QPainter& painter, const View& view, const Map& map, const Theme& theme) {
    const Size mapSize = map.grid.size();
    constexpr double kHeight = kRulerRoom.top();
    constexpr double kWidth = kRulerRoom.left();
    const Rect cells = view.visibleCells().clippedTo(Rect::of(mapSize));
    const QPointF corner(std::max(view.origin.x(), kWidth), std::max(view.origin.y(), kHeight));
    painter.fillRect(QRectF(0, 0, view.area.width(), kHeight), theme.backdrop);
    painter.fillRect(QRectF(0, 0, kWidth, view.area.height()), theme.backdrop);
    NumberBatch numbers(painter.font(), 10);

    const auto addAcross = [&](double cell, const std::string& label) {
        if (const double at = view.pointOf({cell, 0}).x(); at >= corner.x() + (map.frame ? 12 : 0)) {
            numbers.add(label, {at, corner.y() - (kHeight / 2)}, Qt::AlignHCenter);
        }
    };
    const auto addDown = [&](double cell, const std::string& label) {
        if (const double at = view.pointOf({0, cell}).y(); at >= corner.y()) {
            numbers.add(label, {corner.x() - 4, at}, Qt::AlignRight);
        }
    };
    if (const std::optional<WorldFrame>& frame = map.frame) {
        // A map that is turned in the world is measured from its own lower left corner.
        const WorldPoint origin = frame->yaw == 0 ? frame->origin : WorldPoint();
        forEachMetreMark(cells.left, cells.right, {-0.5 - (origin.x / frame->resolution), frame->resolution},
                         44 / view.cellSize, addAcross);
        forEachMetreMark(cells.top, cells.bottom,
                         {mapSize.height - 0.5 + (origin.y / frame->resolution), -frame->resolution},
                         30 / view.cellSize, addDown);
    } else {
        forEachCellMark(cells.left, cells.right, rulerStep(mapSize.width > 100 ? 40 : 19, view.cellSize),
                        addAcross);
        forEachCellMark(cells.top, cells.bottom, rulerStep(mapSize.height > 100 ? 30 : 19, view.cellSize),
                        addDown);
    }
    numbers.paint(painter, mixed(theme.backdrop, theme.ink, 0.62));
    QFont font = painter.font();
    font.setPixelSize(10);
    painter.setFont(font);
    painter.drawText(QRectF(corner - QPointF(kWidth, kHeight), QSizeF(kWidth - 6, kHeight)),
                     Qt::AlignRight | Qt::AlignVCenter, map.frame ? "m" : "y\\x");
}

} // namespace wayfront
