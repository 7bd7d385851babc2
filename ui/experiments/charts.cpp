#include "ui/experiments/charts.h"

#include "core/search/algorithms.h"
#include "ui/render/theme.h"
#include "ui/widgets/controls.h"

#include <QAreaSeries>
#include <QBuffer>
#include <QChartView>
#include <QGraphicsLayout>
#include <QLegendMarker>
#include <QLineSeries>
#include <QSvgGenerator>
#include <QValueAxis>

namespace wayfront {
namespace {

struct ChartedFigure {
    Text title;
    Spread ExperimentRow::* spread;
    double scale;
};

QPen penOf(std::size_t planner) {
    constexpr std::array kColours{0x0072B2, 0xE69F00, 0x009E73, 0xCC79A7, 0xD55E00, 0x56B4E9, 0x888888};
    constexpr std::array kDashes{Qt::SolidLine, Qt::DashLine, Qt::DotLine, Qt::DashDotLine};
    return {QColor(kColours[planner % kColours.size()]), 2, kDashes[planner % kDashes.size()]};
}

/// One for all the charts, since Qt's own cut long names short.
QWidget* sharedLegend(std::span<const ExperimentRow> rows) {
    constexpr int kColumns = 3;
    auto* legend = new QWidget;
    auto* grid = new QGridLayout(legend);
    for (int planner = 0; planner < std::ranges::count(rows, rows.front().group, &ExperimentRow::group);
         ++planner) {
        QPixmap line(28, 8);
        line.fill(Qt::transparent);
        QPainter painter(&line);
        painter.setPen(penOf(planner));
        painter.drawLine(0, 4, line.width(), 4);
        painter.end();
        auto* sample = new QLabel;
        sample->setPixmap(line);
        grid->addWidget(sample, planner / kColumns, planner % kColumns * 2);
        grid->addWidget(plainLabel(translated(describe(rows[planner].options))), planner / kColumns,
                        (planner % kColumns * 2) + 1);
        grid->setColumnStretch((planner % kColumns * 2) + 1, 1);
    }
    return legend;
}

/// Returns the top of the band.
double addPlanner(QChart& chart, std::span<const ExperimentRow> rows, int planner, int planners,
                  const ChartedFigure& figure) {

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

    band->setUpperSeries(upper);
    band->setLowerSeries(lower);
    chart.addSeries(band);
    chart.addSeries(mean);
    band->setPen(QPen(Qt::transparent));
    band->setBrush(faded(penOf(planner).color(), 0.13));

    mean->setName(translated(describe(rows[planner].options)));
    mean->setPen(penOf(planner));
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
    chart->legend()->hide();
    return chart;
}

} // namespace

ExperimentCharts::ExperimentCharts() {
    (new QGridLayout(this))->setContentsMargins({});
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
    auto* grid = static_cast<QGridLayout*>(layout());
    grid->addWidget(sharedLegend(rows), 1, 0, 1, 3);
    grid->setRowStretch(0, 1);
    for (int column = 0; const ChartedFigure& figure :
                         {ChartedFigure{Text::tr("Time (µs)"), &ExperimentRow::nanoseconds, 1e-3},
                          {Text::tr("Cells expanded"), &ExperimentRow::expanded, 1},
                          {Text::tr("Path cost"), &ExperimentRow::cost, 1}}) {
        auto* view = new QChartView(chartOf(rows, figure, sizeLabel, palette()));
        view->setRenderHint(QPainter::Antialiasing);
        view->setAccessibleName(translated(figure.title));
        view->setFocusPolicy(Qt::NoFocus);
        view->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        grid->setColumnStretch(column, 1);
        grid->addWidget(view, 0, column++);
    }
}

std::string ExperimentCharts::toSvg() {
    QBuffer buffer;
    QSvgGenerator svg;
    svg.setOutputDevice(&buffer);
    svg.setSize(size());
    svg.setViewBox(rect());
    svg.setResolution(logicalDpiY());
    QPainter painter(&svg);
    painter.fillRect(rect(), palette().base());
    for (QChartView* view : findChildren<QChartView*>()) {
        view->render(&painter, view->geometry());
    }
    for (const QLabel* label : findChildren<QLabel*>()) {
        const QRect place(label->mapTo(this, QPoint()), label->size());
        painter.setPen(palette().text().color());
        label->text().isEmpty() ? painter.drawPixmap(place.left(), place.center().y() - 4, label->pixmap())
                                : painter.drawText(place, Qt::AlignVCenter | Qt::TextWordWrap, label->text());
    }
    painter.end();
    return buffer.data().toStdString();
}

} // namespace wayfront
