#include "ui/experiments/experiment_dialog.h"

#include "ui/dialogs/file_dialogs.h"
#include "ui/dialogs/waiting.h"
#include "ui/experiments/charts.h"
#include "ui/experiments/experiment_form.h"
#include "ui/io/files.h"
#include "ui/io/image_map.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/text_table_view.h"

#include <QProgressBar>
#include <QPushButton>

namespace wayfront {

ExperimentDialog::ExperimentDialog(Experiments& experiments, Activity& activity, Document& document,
                                   Director& director, QWidget* parent)
    : QDialog(parent),
      activity_(&activity),
      document_(&document),
      director_(&director),
      experiments_(&experiments),
      form_(new ExperimentForm(document, experiments.plan)),
      charts_(new ExperimentCharts),
      table_(
          described(new TextTableView, tr("Results"),
                    tr("Means ± one standard deviation. Click a row to open its hardest map in the panes."))),
      run_(described(new QPushButton, tr("Run"), tr("Give every ticked planner the same maps"))),
      exportTable_(described(new QPushButton(tr("Export CSV…")), tr("Export CSV…"), tr("Save the table"))),
      exportCharts_(
          described(new QPushButton(tr("Export charts…")), tr("Export charts…"), tr("Save the charts"))),
      progress_(new QProgressBar) {
    setWindowTitle(tr("Experiments"));
    resize(1120, 620);
    auto* buttons = new QHBoxLayout;
    QLabel* hint = plainLabel(table_->toolTip());
    hint->setForegroundRole(QPalette::PlaceholderText);
    buttons->addWidget(hint, 1);
    buttons->addWidget(progress_);
    buttons->addWidget(exportTable_);
    buttons->addWidget(exportCharts_);
    auto* grid = new QGridLayout(this);
    grid->addWidget(form_, 0, 0, 2, 1);
    grid->addWidget(run_, 2, 0);
    grid->addWidget(charts_, 0, 1);
    grid->addWidget(table_, 1, 1);
    grid->addLayout(buttons, 2, 1);
    grid->setRowStretch(0, 3);
    grid->setRowStretch(1, 2);
    grid->setColumnStretch(1, 1);
    run_->setDefault(true);
    table_->setTable(experimentReport({}, Text::tr("Size"), translatePattern));

    connect(run_, &QPushButton::clicked, this, &ExperimentDialog::runOrCancel);
    connect(exportTable_, &QPushButton::clicked, this, &ExperimentDialog::exportTable);
    connect(exportCharts_, &QPushButton::clicked, this, &ExperimentDialog::exportCharts);
    connect(table_, &QTableWidget::cellClicked, this, &ExperimentDialog::openInPanes);
    connect(table_, &QTableWidget::cellActivated, this, &ExperimentDialog::openInPanes);
    connect(&progressTimer_, &QTimer::timeout, this, &ExperimentDialog::showProgress);
    connect(&experiments_->job(), &Job::abandoned, this, &ExperimentDialog::showProgress);
    connect(experiments_, &Experiments::finished, this, &ExperimentDialog::showResults);
    connect(this, &QDialog::finished, this, [this] {
        experiments_->isOpen = false;
        experiments_->job().cancel();
    });
    showResults();
}

void ExperimentDialog::showResults() {
    if (const auto& [trials, planners, rows] = experiments_->results(); !rows.empty()) {
        table_->setTable(experimentReport(rows, trials.sizeLabel, translatePattern));
        charts_->setRows(rows, trials.sizeLabel);
    }
    showProgress();
}

void ExperimentDialog::runOrCancel() {
    if (experiments_->job().isBusy()) {
        experiments_->job().cancel();
        return;
    }
    try {
        experiments_->run(form_->trials(), form_->planners());
    } catch (const InputError& error) {
        showFault(this, translated(error.text()));
    }
    showProgress();
}

void ExperimentDialog::showProgress() {
    const bool busy = experiments_->job().isBusy();
    busy ? progressTimer_.start(100) : progressTimer_.stop();
    run_->setText(busy ? tr("Cancel") : tr("Run"));
    progress_->setVisible(busy);
    progress_->setValue(qRound(std::max(0.0, experiments_->job().fraction()) * progress_->maximum()));
    exportTable_->setEnabled(!experiments_->results().rows.empty());
    exportCharts_->setEnabled(!experiments_->results().rows.empty());
}

void ExperimentDialog::openInPanes(int row) {
    const ExperimentRow chosen = experiments_->results().rows[row];
    std::vector<SearchOptions> panes{chosen.options};
    std::ranges::copy_if(
        experiments_->results().planners, std::back_inserter(panes),
        [&](const SearchOptions& other) { return other != chosen.options && panes.size() < kMaxPanes; });
    document_->replaceMap(
        tr("Open trial"),
        [trials = experiments_->results().trials, chosen](const Map& /*old*/, Progress& progress) {
            return trials.make(chosen.group, chosen.hardestTrial, progress);
        },
        [document = document_, director = director_, panes] {
            document->editSetup([&](Setup& setup) {
                setup.mode = panes.size() > 1 ? kCompareMode : kSolveMode;
                setup.panes = panes.size() > 1 ? panes : std::vector{panes.front(), setup.panes.back()};
            });
            director->solve();
        });
}

void ExperimentDialog::exportTable() {
    if (const QString path =
            askSavePath(this, exportTable_->toolTip(), "experiment", {{tr("Table"), {"csv"}}});
        !path.isEmpty()) {
        waitFor(this, *activity_, tr("Saving"),
                [path, csv = toCsv(experimentData(experiments_->results().rows))](Progress& progress) {
                    aboutFile(path, [&] { writeFile(path, csv, progress); });
                });
    }
}

void ExperimentDialog::exportCharts() {
    if (const QString path = askSavePath(this, exportCharts_->toolTip(), "experiment",
                                         {{tr("PNG image"), {"png"}}, {tr("SVG drawing"), {"svg"}}});
        !path.isEmpty()) {
        waitFor(this, *activity_, tr("Saving"),
                [path, image = charts_->grab().toImage(), svg = charts_->toSvg()](Progress& progress) {
                    aboutFile(path, [&] {
                        writeFile(path, suffixOf(path) == "svg" ? svg : toPng(image), progress);
                    });
                });
    }
}

} // namespace wayfront
