#include "ui/modes/compare/comparison_panel.h"

#include "core/base/numbers.h"
#include "ui/modes/compare/difference_film.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/text_table_view.h"

#include <QCheckBox>
#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QMenu>

namespace wayfront {
namespace {

std::shared_ptr<Film> differenceOf(std::shared_ptr<const Run> one, std::shared_ptr<const Run> other) {
    return std::make_shared<DifferenceFilm>(std::move(one), std::move(other));
}

TextTable transposed(const TextTable& table) {
    TextTable columns(table.front().size());
    for (const auto& row : table) {
        for (std::size_t column = 0; column < row.size(); ++column) {
            columns[column].push_back(row[column]);
        }
    }
    return columns;
}

} // namespace

ComparisonPanel::ComparisonPanel(Activity& activity, const Document& document, SearchRunner& searches,
                                 Director& director, Player& player)
    : document_(&document),
      searches_(&searches),
      director_(&director),
      player_(&player),
      controls_(new QBoxLayout(QBoxLayout::LeftToRight)),
      table_(described(new TextTableView, tr("Comparison"),
                       tr("Times are medians of searches that were not recorded"))),
      baseline_(described(new QComboBox, tr("Baseline"),
                          tr("The pane that ratios and differences are measured from"))),
      other_(described(new QComboBox, tr("Other pane"),
                       tr("The pane whose difference from the baseline is shown"))),
      difference_(described(new QCheckBox(tr("Difference")), tr("Difference"),
                            tr("Show which cells only one of the two expanded"))),
      firstDifference_(textButton(tr("First difference"), tr("Go to the step at which the two part"))),
      findingDifference_(activity) {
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
            [this] { return toCsv(comparisonData(searches_->results())); });
    addCopy("copy-markdown", tr("As Markdown, for a document"),
            [this] { return toMarkdown(comparisonReport(searches_->results(), translatePattern)); });
    auto* choices = new QHBoxLayout;
    for (QWidget* widget : std::initializer_list<QWidget*>{new QLabel(tr("Baseline")), baseline_,
                                                           new QLabel(tr("against")), other_}) {
        choices->addWidget(widget);
    }
    choices->addStretch();
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(difference_);
    buttons->addWidget(firstDifference_);
    buttons->addStretch();
    buttons->addWidget(copy);
    controls_->addLayout(choices);
    controls_->addLayout(buttons, 1);
    controls_->setContentsMargins(8, 0, 8, 0);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 4, 0, 0);
    column->setSpacing(4);
    column->addLayout(controls_);
    column->addWidget(table_, 1);
    table_->setSelectionMode(QAbstractItemView::NoSelection);
    table_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    for (QComboBox* combo : {baseline_, other_}) {
        combo->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        combo->setMinimumWidth(fontMetrics().height() * 5);
        connect(combo, &QComboBox::activated, this, &ComparisonPanel::chooseDifference);
    }
    connect(difference_, &QCheckBox::clicked, this, &ComparisonPanel::chooseDifference);
    connect(firstDifference_, &QToolButton::clicked, this, &ComparisonPanel::goToFirstDifference);

    connect(&document, &Document::setupChanged, this, &ComparisonPanel::showPanes);
    connect(&searches, &SearchRunner::runsChanged, this, &ComparisonPanel::showTable);
    connect(&searches, &SearchRunner::runsChanged, &findingDifference_, &Job::stop);
    showPanes();
}

int ComparisonPanel::heightAsStrip() const {
    const auto panes = static_cast<int>(document_->setup().panes.size());
    return baseline_->sizeHint().height() + table_->horizontalHeader()->sizeHint().height() +
           (panes * table_->verticalHeader()->defaultSectionSize()) + 16;
}

void ComparisonPanel::setStrip(bool isStrip) {
    isStrip_ = isStrip;
    controls_->setDirection(isStrip ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    controls_->setStretch(1, static_cast<int>(isStrip));
    table_->horizontalHeader()->setSectionResizeMode(isStrip ? QHeaderView::Interactive
                                                             : QHeaderView::Stretch);
    showTable();
}

void ComparisonPanel::showPanes() {
    const Setup& setup = document_->setup();

    for (const auto& [combo, usual] : {std::pair(baseline_, 0), std::pair(other_, 1)}) {
        const int chosen = combo->currentIndex();
        combo->clear();
        for (const SearchOptions& pane : setup.panes) {
            combo->addItem(translated(describe(pane)));
        }
        combo->setCurrentIndex(chosen >= 0 && chosen < combo->count() ? chosen : usual);
    }
    difference_->setChecked(searches_->pairing().has_value());
    showTable();
}

void ComparisonPanel::showTable() {
    if (!isVisible()) {
        return;
    }
    const std::vector<PlannerResult>& rows = searches_->results();
    // Panes that could not run have no row.
    const Runs& runs = searches_->runs();
    const PlannerResult* baseline = nullptr;
    if (searches_->runIn(baseline_->currentIndex())) {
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
    // A pane's place is narrow, and so has a column for each planner.
    table_->setTable(isStrip_ ? report : transposed(report));
    forEachFigure([&](int row, int measure, double value) {
        table_->setBar(isStrip_ ? row : measure, 1 + (isStrip_ ? measure : row), value / largest[measure]);
    });
    firstDifference_->setEnabled(rows.size() > 1);
}

void ComparisonPanel::chooseDifference() {

    if (other_->currentIndex() == baseline_->currentIndex()) {
        other_->setCurrentIndex(baseline_->currentIndex() == 0 ? 1 : 0);
    }
    const SearchRunner::Pairing chosen{baseline_->currentIndex(), other_->currentIndex(), differenceOf};
    const auto wanted = difference_->isChecked() ? std::optional(chosen) : std::nullopt;
    if (wanted != searches_->pairing()) {
        searches_->pair(wanted);
    }
    if (wanted && !searches_->isActive()) {
        director_->solve();
    }
    showTable();
}

void ComparisonPanel::goToFirstDifference() {
    const auto one = searches_->runIn(baseline_->currentIndex());
    const auto other = searches_->runIn(other_->currentIndex());
    if (one && other) {
        findingDifference_.start(
            {},
            [one, other](Progress& /*progress*/) { return firstDifference(one->trace(), other->trace()); },
            [this](std::optional<int> step) { player_->seek(step.value_or(Player::kEnd)); });
    }
}

} // namespace wayfront
