#include "ui/modes/solve/search_panel.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/decimal_box.h"
#include "ui/widgets/hint_label.h"
#include "ui/widgets/icons.h"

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
      queue_(comboOf(queueTable())) {
    addPaneRow();
    QFormLayout* form = tightForm(this);
    form->addRow(paneRow_);
    form->addRow(algorithm_);
    form->addRow(guarantee_);
    guarantee_->setObjectName("guarantee");
    QFormLayout& more = *addFold(*form, "searchOptions", tr("Heuristic and more"));
    addField(more, tr("Heuristic"), heuristic_,
             tr("The estimate h. Automatic is the tightest that never overestimates."));
    addField(more, tr("Weight"), weight_,
             tr("Multiplies h. Above 1 the search is quicker, and the path may be longer."));
    addField(more, tr("Dynamic ε"), dynamicWeight_,
             tr("An extra weight on h that fades as the search goes deeper"));
    addField(more, tr("Open list"), queue_,
             tr("The structure behind the open list. It changes only the time."));

    for (const QComboBox* combo : {algorithm_, heuristic_, queue_}) {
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
    const SearchOptions chosen{algorithmTable()[algorithm_->currentIndex()].id,
                               heuristicTable()[heuristic_->currentIndex()].id, weight_->value(),
                               dynamicWeight_->value(), queueTable()[queue_->currentIndex()].id};
    document_->editSetup(
        [&](Setup& setup) { setup.panes[pane()] = withoutUnused(chosen, document_->map().rules.moves); });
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
