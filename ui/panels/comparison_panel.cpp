#include "ui/panels/comparison_panel.h"

#include "core/base/numbers.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/text_table_view.h"

#include <QCheckBox>
#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QMenu>

namespace wayfront {

ComparisonPanel::ComparisonPanel(Workbench& bench)
    : bench_(&bench),
      table_(described(new TextTableView, tr("Comparison"),
                       tr("Times are medians of searches that were not recorded"))),
      baseline_(described(new QComboBox, tr("Baseline"),
                          tr("The pane that ratios and differences are measured from"))),
      other_(described(new QComboBox, tr("Other pane"),
                       tr("The pane whose difference from the baseline is shown"))),
      difference_(described(new QCheckBox(tr("Difference")), tr("Difference"),
                            tr("Show which cells only one of the two expanded"))),
      firstDifference_(textButton(tr("First difference"), tr("Go to the step at which the two part"))),
      findingDifference_(bench.activity) {
    QToolButton* copy = textButton(tr("Copy"), tr("Copy the table"));
    copy->setMenu(new QMenu(copy));
    copy->setPopupMode(QToolButton::InstantPopup);
    const auto addCopy = [copy](const char* name, const QString& text,
                                const std::function<std::string()>& spell) {
        copy->menu()
            ->addAction(text, copy,
                        [spell] { QGuiApplication::clipboard()->setText(QString::fromStdString(spell())); })
            ->setObjectName(name);
    };
    addCopy("copy-csv", tr("As CSV, for a spreadsheet"),
            [this] { return toCsv(comparisonData(standings())); });
    addCopy("copy-markdown", tr("As Markdown, for a document"),
            [this] { return toMarkdown(comparisonReport(standings(), translatePattern)); });
    auto* row = new QHBoxLayout;
    for (QWidget* widget :
         std::initializer_list<QWidget*>{new QLabel(tr("Baseline")), baseline_, new QLabel(tr("against")),
                                         other_, difference_, firstDifference_}) {
        row->addWidget(widget);
    }
    row->addStretch();
    row->addWidget(copy);
    row->setContentsMargins(8, 0, 8, 0);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 4, 0, 0);
    column->setSpacing(4);
    column->addLayout(row);
    column->addWidget(table_);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    table_->setSelectionMode(QAbstractItemView::NoSelection);
    table_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    for (QComboBox* combo : {baseline_, other_}) {
        combo->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        combo->setMinimumWidth(fontMetrics().height() * 5);
        connect(combo, &QComboBox::activated, this, &ComparisonPanel::chooseDifference);
    }
    connect(difference_, &QCheckBox::clicked, this, &ComparisonPanel::chooseDifference);
    connect(firstDifference_, &QToolButton::clicked, this, &ComparisonPanel::goToFirstDifference);

    connect(&bench.document, &Document::setupChanged, this, &ComparisonPanel::showPanes);
    connect(&bench.director.searches(), &SearchRunner::runsChanged, this, &ComparisonPanel::showTable);
    connect(&bench.director.searches(), &SearchRunner::runsChanged, &findingDifference_, &Job::stop);
    hide();
    QTimer::singleShot(0, this, &ComparisonPanel::showPanes); // Once it has a parent to show in.
}

void ComparisonPanel::showPanes() {
    const Setup& setup = bench_->document.setup();
    setVisible(setup.comparing && !setup.driving);
    for (const auto& [combo, usual] : {std::pair(baseline_, 0), std::pair(other_, 1)}) {
        const int chosen = combo->currentIndex();
        combo->clear();
        for (const SearchOptions& pane : setup.panes) {
            combo->addItem(translated(describe(pane)));
        }
        combo->setCurrentIndex(chosen >= 0 && chosen < combo->count() ? chosen : usual);
    }
    difference_->setChecked(bench_->director.searches().difference().has_value());
    showTable();
}

void ComparisonPanel::showTable() {
    if (isHidden()) {
        return;
    }
    const std::vector<Standing>& rows = standings();
    // Panes that could not run have no row.
    const Runs& runs = bench_->director.searches().runs();
    const Standing* baseline = nullptr;
    if (runChosenIn(*baseline_)) {
        const int pane = baseline_->currentIndex();
        baseline = &rows[pane - std::count(runs.begin(), runs.begin() + pane, nullptr)];
    }
    TextTable report = comparisonReport(rows, translatePattern);
    const auto forEachFigure = [&](auto visit) {
        for (int measure = 0; measure < std::ssize(measureTable()); ++measure) {
            for (int row = 0; row < std::ssize(rows); ++row) {
                visit(row, measure, rows[row].figures[measure].value_or(0));
            }
        }
    };
    std::vector<double> largest(measureTable().size(), 1);
    forEachFigure([&](int row, int measure, double value) {
        largest[measure] = std::max(largest[measure], value);
        const double base = baseline != nullptr ? baseline->figures[measure].value_or(0) : 0;
        if (base > 0 && value != base) {
            report[row + 1][measure + 1] += "  ×" + formatNumber(value / base, value < 10 * base ? 2 : 0);
        }
    });
    table_->setTable(report);
    forEachFigure([&](int row, int measure, double value) {
        table_->setBar(row, measure + 1, value / largest[measure]);
    });
    const auto panes = static_cast<int>(bench_->document.setup().panes.size());
    table_->setFixedHeight(table_->horizontalHeader()->sizeHint().height() +
                           (panes * table_->verticalHeader()->defaultSectionSize()) + 4);
    firstDifference_->setEnabled(rows.size() > 1);
}

void ComparisonPanel::chooseDifference() {
    SearchRunner& searches = bench_->director.searches();
    if (other_->currentIndex() == baseline_->currentIndex()) {
        other_->setCurrentIndex(baseline_->currentIndex() == 0 ? 1 : 0);
    }
    const auto wanted = difference_->isChecked()
                            ? std::optional(std::pair(baseline_->currentIndex(), other_->currentIndex()))
                            : std::nullopt;
    if (wanted != searches.difference()) {
        searches.setDifference(wanted);
    }
    if (wanted && !searches.isActive()) {
        bench_->director.solve();
    }
    showTable();
}

std::shared_ptr<const Run> ComparisonPanel::runChosenIn(const QComboBox& combo) const {
    const Runs& runs = bench_->director.searches().runs();
    const int pane = combo.currentIndex();
    return pane >= 0 && pane < std::ssize(runs) ? runs[pane] : nullptr;
}

void ComparisonPanel::goToFirstDifference() {
    const auto one = runChosenIn(*baseline_);
    const auto other = runChosenIn(*other_);
    if (one && other) {
        findingDifference_.start(
            {},
            [one, other](Progress& /*progress*/) { return firstDifference(one->trace(), other->trace()); },
            [this](std::optional<int> step) { bench_->player.seek(step.value_or(Player::kEnd)); });
    }
}

} // namespace wayfront
