#include "ui/modes/solve/search_panel.h"

#include "core/search/estimate.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/decimal_box.h"
#include "ui/widgets/hint_label.h"
#include "ui/widgets/icons.h"

#include <QLineEdit>
#include <QStandardItemModel>
#include <QTabBar>

namespace wayfront {
namespace {

/// Disables an item, with the reason as its tooltip, or enables it.
void offer(QComboBox& combo, int index, const std::optional<Text>& refusal, const Text& otherwise = {}) {
    QStandardItem* item = qobject_cast<QStandardItemModel*>(combo.model())->item(index);
    item->setEnabled(!refusal);
    item->setToolTip(translated(refusal.value_or(otherwise)));
}

} // namespace

SearchPanel::SearchPanel(Document& document, const ShownGround& shown, const SearchRunner& searches,
                         Selection& selection)
    : document_(&document),
      shown_(&shown),
      searches_(&searches),
      selection_(&selection),
      paneRow_(new QWidget),
      panes_(described(new QTabBar, tr("Pane"), tr("The pane that the options below belong to"))),
      add_(described(new QToolButton, tr("Add a pane"), tr("Add a pane"))),
      remove_(described(new QToolButton, tr("Remove this pane"), tr("Remove this pane"))),
      algorithm_(described(comboOf(algorithmTable()), tr("Planner"), tr("The search algorithm"))),
      guarantee_(new HintLabel),
      heuristic_(comboOf(heuristicTable())),
      weight_(spinBox<DecimalBox>(0.0, kMaxWeight)),
      dynamicWeight_(spinBox<DecimalBox>(0.0, kMaxWeight)),
      queue_(comboOf(queueTable())),
      formula_(new QLineEdit),
      ties_(comboOf(tiesTable())),
      order_(new QLineEdit),
      diagonalCost_(spinBox<DecimalBox>(0.9, 2.0)) {
    addPaneRow();
    QFormLayout* form = tightForm(this);
    form->addRow(paneRow_);
    form->addRow(algorithm_);
    form->addRow(guarantee_);
    guarantee_->setObjectName("guarantee");
    QFormLayout& more = *addFold(*form, "searchOptions", tr("Heuristic and more"));
    addField(more, tr("Heuristic"), heuristic_,
             tr("The estimate h. Automatic is the tightest that never overestimates."));
    more_ = &more;
    addField(
        more, tr("h ="), formula_,
        tr("A formula in dx and dy, the columns and rows to the goal, and in x and y, such as max(dx,dy)"));
    addField(more, tr("Weight"), weight_,
             tr("Multiplies h. Above 1 the search is quicker, and the path may be costlier."));
    addField(more, tr("Dynamic ε"), dynamicWeight_,
             tr("An extra weight on h that fades as the search goes deeper"));
    addField(more, tr("Open list"), queue_,
             tr("The structure behind the open list. It changes only the time."));

    addTextbookFields();
    for (const QComboBox* combo : {algorithm_, heuristic_, queue_, ties_}) {
        connect(combo, &QComboBox::activated, this, &SearchPanel::read);
    }
    for (QDoubleSpinBox* box : {weight_, dynamicWeight_}) {
        box->setSingleStep(0.25);
        connect(box, &QDoubleSpinBox::valueChanged, this, &SearchPanel::read);
    }
    connect(&document, &Document::setupChanged, this, &SearchPanel::showOptions);
    connect(&shown, &ShownGround::changed, this, &SearchPanel::showOptions);
    connect(&selection, &Selection::paneChanged, this, &SearchPanel::showOptions);
    showOptions();
}

void SearchPanel::addTextbookFields() {
    addField(*more_, tr("Ties"), ties_, tr("Which of the cells with the lowest key is taken"));
    addField(*more_, tr("Order"), order_,
             tr("In which neighbours are queued, such as N,E,S,W; with diagonals, all eight. N is towards "
                "row 0."));
    addField(*more_, tr("Diagonal"), diagonalCost_, tr("The cost of a diagonal step, from 1 to 2"));
    order_->setPlaceholderText("E,S,W,N");
    diagonalCost_->setSpecialValueText("√2");
    diagonalCost_->setSingleStep(0.1);
    connect(diagonalCost_, &QDoubleSpinBox::valueChanged, this, &SearchPanel::read);
    for (const QLineEdit* field : {formula_, order_}) {
        connect(field, &QLineEdit::editingFinished, this, &SearchPanel::read);
    }
}

void SearchPanel::showTextbookFields(const SearchOptions& options) {
    more_->setRowVisible(formula_, options.heuristic == HeuristicKind::Formula);
    more_->setRowVisible(diagonalCost_,
                         hasDiagonals(document_->map().rules.moves) || options.diagonalCost != 0);
    formula_->setText(options.formula.empty() ? "max(dx,dy)" : QString::fromStdString(options.formula));
    ties_->setCurrentIndex(indexOf(tiesTable(), options.ties));
    order_->setText(QString::fromStdString(spellOrder(options.order)));
    setQuietly(diagonalCost_, std::max(options.diagonalCost, diagonalCost_->minimum()));
    for (QWidget* field : std::initializer_list<QWidget*>{ties_, order_, diagonalCost_}) {
        field->setEnabled(infoOf(options.algorithm).followsTextbooks);
    }
}

void SearchPanel::addPaneRow() {
    auto* row = new QHBoxLayout(paneRow_);
    row->setContentsMargins({});
    row->setSpacing(2);
    panes_->setUsesScrollButtons(false);
    panes_->setDrawBase(false);
    row->addWidget(panes_, 1);
    for (const auto& [button, icon] : {std::pair(add_, "plus"), std::pair(remove_, "minus")}) {
        button->setIcon(iconNamed(icon));
        button->setAutoRaise(true);
        row->addWidget(button);
    }
    connect(panes_, &QTabBar::currentChanged, selection_, &Selection::choosePane);
    connect(add_, &QToolButton::clicked, this, &SearchPanel::addPane);
    connect(remove_, &QToolButton::clicked, this, [this] {
        document_->editSetup(
            [pane = pane()](Setup& setup) { setup.panes.erase(setup.panes.begin() + pane); });
    });
}

void SearchPanel::addPane() {
    document_->editSetup([](Setup& setup) {
        const auto isUnused = [&](const AlgorithmInfo& info) {
            return std::ranges::count(setup.panes, info.id, &SearchOptions::algorithm) == 0;
        };
        setup.panes.push_back({std::ranges::find_if(algorithmTable(), isUnused)->id});
    });
    selection_->choosePane(panes_->count() - 1);
}

void SearchPanel::read() {
    SearchOptions chosen{algorithmTable()[algorithm_->currentIndex()].id,
                         heuristicTable()[heuristic_->currentIndex()].id,
                         weight_->value(),
                         dynamicWeight_->value(),
                         queueTable()[queue_->currentIndex()].id,
                         tiesTable()[ties_->currentIndex()].id};
    chosen.diagonalCost = diagonalCost_->value() >= 1 ? diagonalCost_->value() : 0;
    try {
        if (chosen.heuristic == HeuristicKind::Formula) {
            setHeuristic(chosen, formula_->text().toStdString());
        }
        chosen.order =
            order_->text().trimmed().isEmpty() ? chosen.order : parseOrder(order_->text().toStdString());
    } catch (const InputError& error) {
        guarantee_->setHint(translated(error.text()));
        return;
    }
    document_->editSetup([&](Setup& setup) {
        const SearchOptions wanted = withoutUnused(chosen, document_->map().rules.moves);
        // A pane that is out of sight trades places, or Compare would show the same planner twice.
        if (const auto twin = std::ranges::find(setup.panes, wanted);
            twin != setup.panes.end() && !searches_->usesAllPanes()) {
            std::swap(*twin, setup.panes[pane()]);
        }
        setup.panes[pane()] = wanted;
    });
    showOptions();
}

void SearchPanel::showPanes() {
    const Setup& setup = document_->setup();
    const QSignalBlocker quiet(panes_);
    while (panes_->count() > std::ssize(setup.panes)) {
        panes_->removeTab(panes_->count() - 1);
    }
    while (panes_->count() < std::ssize(setup.panes)) {
        panes_->addTab(QString::number(panes_->count() + 1));
    }
    panes_->setCurrentIndex(pane());
    add_->setEnabled(panes_->count() < kMaxPanes);
    remove_->setEnabled(panes_->count() > 2);
    paneRow_->setVisible(searches_->usesAllPanes());
}

void SearchPanel::showOptions() {
    showPanes();
    const SearchOptions options = document_->setup().panes[pane()];
    const auto traits = MapTraits::of(document_->map().grid.size(), document_->map().rules.moves,
                                      shown_->ground().hasTerrain());
    for (int index = 0; const AlgorithmInfo& info : algorithmTable()) {
        offer(*algorithm_, index++, refusal({info.id}, traits), info.summary);
    }
    for (int index = 0; const auto& row : heuristicTable()) {
        offer(*heuristic_, index++, refusal({options.algorithm, row.id}, traits));
    }
    algorithm_->setCurrentIndex(indexOf(algorithmTable(), options.algorithm));
    heuristic_->setCurrentIndex(indexOf(heuristicTable(), options.heuristic));
    queue_->setCurrentIndex(indexOf(queueTable(), options.queue));
    setQuietly(weight_, options.weight);
    setQuietly(dynamicWeight_, options.dynamicWeight);
    showTextbookFields(options);
    const Tuning tuning = infoOf(options.algorithm).tuning;
    heuristic_->setEnabled(tuning != Tuning::None);
    weight_->setEnabled(tuning >= Tuning::FixedWeight);
    dynamicWeight_->setEnabled(tuning >= Tuning::AnyWeight);

    if (const auto reason = refusal(options, traits)) {
        guarantee_->setHint(translated(Text::tr("Cannot run: %1").arg(*reason)));
    } else if (const auto doubt = caveat(options, traits)) {
        guarantee_->setHint(tr("May miss the shortest path: %1").arg(translated(*doubt)));
    } else {
        guarantee_->setHint(tr("Always finds a shortest path"));
    }
}

} // namespace wayfront
