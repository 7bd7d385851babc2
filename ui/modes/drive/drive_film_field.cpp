#include "ui/modes/drive/drive_film_field.h"

#include <QPainter>

namespace wayfront {

void paintField(QPainter& painter, const View& view, const Theme& theme, const FieldPatch& field) {
    constexpr double kArrowsFrom = 12;
    std::vector<float> heights = field.values;
    std::erase_if(heights, [](float value) { return std::isinf(value); });
    std::ranges::sort(heights);
    painter.setPen(Qt::NoPen);
    painter.setBrush(faded(theme.ink, 0.55));
    field.area.clippedTo(field.area.onLevel(view.level)).forEachCell([&](Point cell) {
        if (std::isinf(field.at(cell))) {
            return;
        }
        // By rank, since the peaks around obstacles would flatten everything else.
        const auto rank =
            static_cast<double>(std::ranges::lower_bound(heights, field.at(cell)) - heights.begin());
        painter.fillRect(view.rectOf(cell),
                         faded(theme.goal, kPeakHeat * rank / static_cast<double>(heights.size())));
        Point lowest = cell;
        for (const Point step : kFlatSteps) {
            if (field.area.contains(cell + step) && field.at(cell + step) < field.at(lowest)) {
                lowest = cell + step;
            }
        }
        if (lowest != cell && view.cellSize >= kArrowsFrom) {
            paintArrow(painter, view.centreOf(cell), view.centreOf(lowest) - view.centreOf(cell),
                       view.cellSize * 0.3);
        }
    });
}

} // namespace wayfront
