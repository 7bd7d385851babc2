#include "ui/experiments/experiment_form.h"

#include "ui/widgets/controls.h"

#include <QLineEdit>
#include <QListWidget>
#include <QRegularExpression>

#include <ranges>
#include <utility>

namespace wayfront {

using Source = Experiments::Plan::Source;

ExperimentForm::ExperimentForm(const Document& document, Experiments::Plan& plan)
    : document_(&document),
      plan_(&plan),
      form_(tightForm(this)),
      planners_(described(new QListWidget, tr("Planners"),
                          tr("To try a planner with options, set it up in a pane first"))),
      heuristic_(comboOf(heuristicTable().first(heuristicTable().size() - 1))),
      source_(comboOf(generatorTable())),
      sides_(new QLineEdit),
      levels_(spinBox(1, kMaxLevels)),
      count_(spinBox(1, kMaxTrials)),
      density_(spinBox(0, 100, "%")),
      loops_(spinBox(0, 100, "%")),
      seed_(spinBox(0, std::numeric_limits<int>::max())),
      moves_(new QComboBox) {
    source_->addItems({tr("The open scenario"), tr("The open map")});
    heuristic_->setCurrentIndex(indexOf(heuristicTable(), plan_->heuristic));
    for (const auto& rule : movesTable()) {
        moves_->addItem(QString::fromUtf8(rule.name));
        moves_->setItemData(moves_->count() - 1, translated(rule.label), Qt::ToolTipRole);
    }
    source_->setCurrentIndex(plan_->source != Source::Generated
                                 ? source_->count() - 3 + std::to_underlying(plan_->source)
                                 : indexOf(generatorTable(), plan_->maze.generator));
    sides_->setText(plan_->sides);
    levels_->setValue(plan_->maze.size.levels);
    count_->setValue(plan_->count);
    density_->setValue(plan_->maze.density);
    loops_->setValue(plan_->maze.loops);
    seed_->setValue(static_cast<int>(plan_->maze.seed));
    moves_->setCurrentIndex(indexOf(movesTable(), plan_->moves));

    form_->addRow(planners_);
    addField(*form_, tr("Heuristic"), heuristic_,
             tr("For each ticked planner that takes one and has none of its own"));
    addField(*form_, tr("Maps"), source_,
             tr("A generator, the queries of a MovingAI scenario that is open, or random queries on the open "
                "map"));
    addField(*form_, tr("Sizes"), sides_, tr("The sides of the square maps"));
    addField(*form_, tr("Levels"), levels_,
             tr("Floors of a maze, joined by stairs, or the height of a volume"));
    addField(*form_, tr("Of each"), count_, tr("How many maps of each size"));
    addField(*form_, tr("Density"), density_, tr("The share of cells that are walls"));
    addField(*form_, tr("Loops"), loops_,
             tr("The share of dead ends to open, which gives more than one way through"));
    addField(*form_, tr("Seed"), seed_, tr("The same seed gives the same counts and costs"));
    addField(*form_, tr("Moves"), moves_, tr("Which steps are legal"));
    setFixedWidth(fontMetrics().height() * 15);
    for (const QComboBox* combo : {heuristic_, source_, moves_}) {
        connect(combo, &QComboBox::currentIndexChanged, this, &ExperimentForm::read);
    }
    for (QSpinBox* box : {levels_, count_, density_, loops_, seed_}) {
        box->setKeyboardTracking(true);
        connect(box, &QSpinBox::valueChanged, this, &ExperimentForm::read);
    }
    connect(sides_, &QLineEdit::textChanged, this, &ExperimentForm::read);
    connect(planners_, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
        plan_->planners[planners_->row(item)].second = item->checkState() == Qt::Checked;
    });
    connect(&document, &Document::setupChanged, this, &ExperimentForm::offerPlanners);
    showRelevantFields();
}

void ExperimentForm::read() {
    plan_->heuristic = heuristicTable()[heuristic_->currentIndex()].id;
    plan_->source = static_cast<Source>(std::max(0, source_->currentIndex() + 3 - source_->count()));
    plan_->maze = {plan_->source != Source::Generated ? plan_->maze.generator
                                                      : generatorTable()[source_->currentIndex()].id,
                   {},
                   static_cast<std::uint64_t>(seed_->value()),
                   density_->value(),
                   loops_->value()};
    plan_->maze.size.levels = infoOf(plan_->maze.generator).makesLevels ? levels_->value() : 1;
    plan_->sides = sides_->text();
    plan_->count = count_->value();
    plan_->moves = movesTable()[moves_->currentIndex()].id;
    if (sender() != moves_) {
        moves_->setCurrentIndex(indexOf(movesTable(), movesFor(plan_->maze, plan_->moves)));
    }
    showRelevantFields();
}

void ExperimentForm::showRelevantFields() {
    const GeneratorInfo* generator =
        plan_->source != Source::Generated ? nullptr : &infoOf(plan_->maze.generator);
    for (QWidget* field : std::initializer_list<QWidget*>{sides_, count_, seed_, moves_}) {
        form_->setRowVisible(field, generator != nullptr || (plan_->source == Source::OpenMap &&
                                                             (field == count_ || field == seed_)));
    }
    form_->setRowVisible(levels_, generator != nullptr && generator->makesLevels);
    form_->setRowVisible(density_, generator != nullptr && generator->id == Generator::Random);
    form_->setRowVisible(loops_, generator != nullptr && generator->isMaze);
}

void ExperimentForm::offerPlanners() {
    const auto offer = [&offered = plan_->planners](const SearchOptions& options, bool ticked) {
        if (!std::ranges::contains(offered | std::views::keys, options)) {
            offered.emplace_back(options, ticked);
        }
    };
    if (!isVisible()) {
        return;
    }
    for (const SearchOptions& pane : document_->setup().panes) {
        offer(pane, true);
    }
    for (const AlgorithmInfo& algorithm : algorithmTable()) {
        offer({algorithm.id}, false);
    }
    for (const auto& [options, ticked] : plan_->planners | std::views::drop(planners_->count())) {
        auto* item = new QListWidgetItem(translated(describe(options)));
        item->setCheckState(ticked ? Qt::Checked : Qt::Unchecked);
        planners_->addItem(item);
    }
}

std::vector<SearchOptions> ExperimentForm::planners() const {
    std::vector<SearchOptions> ticked;
    for (const auto& [options, isTicked] : plan_->planners) {
        SearchOptions tuned = options;
        if (options.heuristic == HeuristicKind::Auto && infoOf(options.algorithm).tuning != Tuning::None) {
            tuned.heuristic = plan_->heuristic;
        }
        if (isTicked && !std::ranges::contains(ticked, tuned)) {
            ticked.push_back(tuned);
        }
    }
    if (ticked.empty()) {
        throw InputError(Text::tr("Tick at least one planner."));
    }
    return ticked;
}

Trials ExperimentForm::trials() const {
    if (plan_->source == Source::OpenMap) {
        return mapTrials(document_->map(), plan_->count, plan_->maze.seed);
    }
    if (plan_->source == Source::Scenario) {
        if (!document_->scenario()) {
            throw InputError(Text::tr("Open a MovingAI scenario (.scen) first."));
        }
        return scenarioTrials(document_->scenario()->scenario, document_->map());
    }
    std::vector<int> sides;
    for (const QString& word : plan_->sides.split(QRegularExpression("[,;，、\\s]+"), Qt::SkipEmptyParts)) {
        if (sides.emplace_back(word.toInt()) <= 0) {
            throw InputError(Text::tr("\"%1\" is not a size.").arg(verbatim(word)));
        }
    }
    if (sides.empty()) {
        throw InputError(Text::tr("Give at least one size."));
    }
    return generatedTrials(plan_->maze, {plan_->moves}, sides, plan_->count);
}

} // namespace wayfront
