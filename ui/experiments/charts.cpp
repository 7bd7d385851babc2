#include "ui/experiments/charts.h"

#include "core/search/algorithms.h"
#include "ui/render/theme.h"
#include "ui/widgets/controls.h"

#include <QAreaSeries>
#include <QChartView>
#include <QGraphicsLayout>
#include <QLegendMarker>
#include <QLineSeries>
#include <QValueAxis>

namespace wayfront {
namespace {

struct ChartedFigure {
    Text title;
    Spread ExperimentRow::* spread;
    double scale;
};

/// Returns the top of the band.
double addPlanner(QChart& chart, std::span<const ExperimentRow> rows, int planner, int planners,
                  const ChartedFigure& figure) {
    constexpr std::array kColours{0x0072B2, 0xE69F00, 0x009E73, 0xCC79A7, 0xD55E00, 0x56B4E9, 0x888888};
    constexpr std::array kDashes{Qt::SolidLine, Qt::DashLine, Qt::DotLine, Qt::DashDotLine};
    auto* mean = new QLineSeries;
    auto* band = new QAreaSeries;
    auto* upper = new QLineSeries(band);
    auto* lower = new QLineSeries(band);
    double top = 0;
    for (std::size_t index = planner; index < rows.size(); index += planners) {
        const Spread& spread = rows[index].*figure.spread;
        if (spread.count() > 0) {
            mean->append(rows[index].size, spread.mean() * figure.scale);
            upper->append(rows[index].size, (spread.mean() + spread.deviation()) * figure.scale);
            lower->append(rows[index].size, std::max(0.0, spread.mean() - spread.deviation()) * figure.scale);
            top = std::max(top, upper->points().back().y());
        }
    }
    const QColor colour(kColours[planner % kColours.size()]);
    band->setUpperSeries(upper);
    band->setLowerSeries(lower);
    chart.addSeries(band);
    chart.addSeries(mean);
    band->setPen(QPen(Qt::transparent));
    band->setBrush(faded(colour, 0.13));
    chart.legend()->markers(band).front()->setVisible(false);
    mean->setName(translated(describe(rows[planner].options)));
    mean->setPen(QPen(colour, 2, kDashes[planner % kDashes.size()]));
    mean->setPointsVisible(true);
    mean->setMarkerSize(3);
    return top;
}

QChart* chartOf(std::span<const ExperimentRow> rows, const ChartedFigure& figure, const Text& sizeLabel,
                const QPalette& palette) {
    auto* chart = new QChart;
    const auto planners =
        static_cast<int>(std::ranges::count(rows, rows.front().group, &ExperimentRow::group));
    double top = 1e-3;
    for (int planner = 0; planner < planners; ++planner) {
        top = std::max(top, addPlanner(*chart, rows, planner, planners, figure));
    }
    const auto [smallest, largest] = std::ranges::minmax(rows, {}, &ExperimentRow::size);
    const auto addAxis = [&](Qt::Alignment side, double lowest, double highest) {
        auto* axis = new QValueAxis;
        chart->addAxis(axis, side);
        for (QAbstractSeries* series : chart->series()) {
            series->attachAxis(axis);
        }
        axis->setRange(lowest, highest);
        axis->applyNiceNumbers();
        axis->setLabelFormat("%g");
        axis->setLabelsBrush(palette.text());
        axis->setTitleBrush(palette.text());
        axis->setGridLineColor(faded(palette.text().color(), 0.12));
        return axis;
    };
    addAxis(Qt::AlignBottom, smallest.size == largest.size ? 0 : smallest.size, largest.size)
        ->setTitleText(translated(sizeLabel));
    addAxis(Qt::AlignLeft, 0, top);
    chart->setTitle(translated(figure.title));
    chart->setTitleBrush(palette.text());
    chart->setBackgroundBrush(palette.base());
    chart->setBackgroundRoundness(0);
    chart->setMargins({2, 2, 8, 2});
    chart->layout()->setContentsMargins(0, 0, 0, 0);
    chart->legend()->setAlignment(Qt::AlignBottom);
    chart->legend()->setLabelBrush(palette.text());
    chart->legend()->setShowToolTips(true);
    return chart;
}

} // namespace

ExperimentCharts::ExperimentCharts() {
    (new QHBoxLayout(this))->setContentsMargins({});
    QLabel* invitation = plainLabel(
        translated(Text::tr("Tick the planners, choose the maps and press Run. Every planner gets the same "
                            "maps, and their times, cells expanded and path costs are charted here.")));
    invitation->setAlignment(Qt::AlignCenter);
    invitation->setMargin(60);
    invitation->setForegroundRole(QPalette::PlaceholderText);
    layout()->addWidget(invitation);
    setMinimumHeight(260);
}

void ExperimentCharts::setRows(std::span<const ExperimentRow> rows, const Text& sizeLabel) {
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
    for (const ChartedFigure& figure :
         {ChartedFigure{Text::tr("Time (µs)"), &ExperimentRow::nanoseconds, 1e-3},
          {Text::tr("Cells expanded"), &ExperimentRow::expanded, 1},
          {Text::tr("Path cost"), &ExperimentRow::cost, 1}}) {
        auto* view = new QChartView(chartOf(rows, figure, sizeLabel, palette()));
        view->setRenderHint(QPainter::Antialiasing);
        view->setAccessibleName(translated(figure.title));
        view->setFocusPolicy(Qt::NoFocus);
        view->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        layout()->addWidget(view);
    }
}

} // namespace wayfront
