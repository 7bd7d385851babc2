#include "ui/modes/fleet/cost_chart.h"

#include "ui/modes/fleet/fleet_film_symbols.h"
#include "ui/widgets/controls.h"

#include <QPainter>

namespace wayfront {

CostChart::CostChart(const PlanRunner& plans) : plans_(&plans) {
    described(this, tr("Sum of costs"),
              tr("The sum of costs as the plan was improved. No plan can go below the dashed line."));
    setFixedHeight(fontMetrics().height() * 5);
    const auto follow = [this] {
        setHidden(plans_->history().size() < 2);
        update();
    };
    connect(&plans, &PlanRunner::historyChanged, this, follow);
    if (plans.history().size() < 2) {
        hide();
    }
}

void CostChart::paintEvent(QPaintEvent* /*event*/) {
    const PlanRunner::History& history = plans_->history();
    if (history.empty()) {
        return;
    }
    const QRectF plot = rect().adjusted(2, 3, -2, -fontMetrics().height() - 2);
    const auto range =
        static_cast<double>(std::max<std::int64_t>(1, history.front().second - plans_->lowerBound()));
    QPolygonF line;
    for (const auto& [seconds, cost] : history) {
        line << QPointF(plot.left() + (plot.width() * seconds / history.back().first),
                        plot.bottom() -
                            (plot.height() * static_cast<double>(cost - plans_->lowerBound()) / range));
    }
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(robotColour(4), 2));
    painter.drawPolyline(line);
    painter.setPen(QPen(palette().color(QPalette::PlaceholderText), 1, Qt::DashLine));
    painter.drawLine(plot.bottomLeft(), plot.bottomRight());
    painter.drawText(rect(), Qt::AlignLeft | Qt::AlignBottom, tr("lower bound %1").arg(plans_->lowerBound()));
    painter.setPen(palette().color(QPalette::Text));
    painter.drawText(rect(), Qt::AlignRight | Qt::AlignTop,
                     QString("%1 → %2").arg(history.front().second).arg(history.back().second));
}

} // namespace wayfront
