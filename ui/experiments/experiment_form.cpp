#include "ui/experiments/experiment_form.h"

#include "ui/widgets/controls.h"

#include <QLineEdit>
#include <QListWidget>
#include <QRegularExpression>

namespace wayfront {

ExperimentForm::ExperimentForm(const Workbench& bench)
    : bench_(&bench),
      form_(tightForm(this)),
      planners_(described(new QListWidget, tr("Planners"),
                          tr("To try a planner with options, set it up in a pane first"))),
      source_(comboOf(generatorTable())),
      sides_(new QLineEdit),
      count_(spinBox(1, kMaxTrials)),
      density_(spinBox(0, 100, "%")),
      loops_(spinBox(0, 100, "%")),
      seed_(spinBox(0, std::numeric_limits<int>::max())),
      moves_(new QComboBox) {
    source_->addItem(tr("The open scenario"));
    for (const auto& rule : movesTable()) {
        moves_->addItem(QString::fromUtf8(rule.name));
        moves_->setItemData(moves_->count() - 1, translated(rule.label), Qt::ToolTipRole);
    }
    QStringList sides;
    for (const int side : kUsualSides) {
        sides << QString::number(side);
    }
    sides_->setText(sides.join(", "));
    count_->setValue(kUsualTrials);
    density_->setValue(MazeOptions().density);
    seed_->setValue(static_cast<int>(MazeOptions().seed));

    form_->addRow(planners_);
    addField(*form_, tr("Maps"), source_,
             tr("A generator, or the queries of a MovingAI scenario that is open"));
    addField(*form_, tr("Sizes"), sides_, tr("The sides of the square maps"));
    addField(*form_, tr("Of each"), count_, tr("How many maps of each size"));
    addField(*form_, tr("Density"), density_, tr("The share of cells that are walls"));
    addField(*form_, tr("Loops"), loops_,
             tr("The share of dead ends to open, which gives more than one way through"));
    addField(*form_, tr("Seed"), seed_, tr("The same seed gives the same counts and costs"));
    addField(*form_, tr("Moves"), moves_, tr("Which steps are legal"));
    setFixedWidth(fontMetrics().height() * 15);
    connect(source_, &QComboBox::currentIndexChanged, this, &ExperimentForm::showRelevantFields);
    connect(&bench.document, &Document::setupChanged, this, &ExperimentForm::offerPlanners);
    showRelevantFields();
}

bool ExperimentForm::usesScenario() const {
    return source_->currentIndex() == std::ssize(generatorTable());
}

void ExperimentForm::showRelevantFields() {
    const GeneratorInfo* generator = usesScenario() ? nullptr : &generatorTable()[source_->currentIndex()];
    for (QWidget* field : std::initializer_list<QWidget*>{sides_, count_, seed_, moves_}) {
        form_->setRowVisible(field, generator != nullptr);
    }
    form_->setRowVisible(density_, generator != nullptr && generator->id == Generator::Random);
    form_->setRowVisible(loops_, generator != nullptr && generator->isMaze);
}

void ExperimentForm::offerPlanners() {
    const auto offer = [this](const SearchOptions& options, Qt::CheckState state) {
        if (std::ranges::count(offered_, options) == 0) {
            offered_.push_back(options);
            (new QListWidgetItem(translated(describe(options)), planners_))->setCheckState(state);
        }
    };
    if (!isVisible()) {
        return;
    }
    for (const SearchOptions& pane : bench_->document.setup().panes) {
        offer(pane, Qt::Checked);
    }
    for (const AlgorithmInfo& algorithm : algorithmTable()) {
        offer({algorithm.id}, Qt::Unchecked);
    }
}

std::vector<SearchOptions> ExperimentForm::planners() const {
    std::vector<SearchOptions> ticked;
    for (int row = 0; row < planners_->count(); ++row) {
        if (planners_->item(row)->checkState() == Qt::Checked) {
            ticked.push_back(offered_[row]);
        }
    }
    if (ticked.empty()) {
        throw InputError(Text::tr("Tick at least one planner."));
    }
    return ticked;
}

Trials ExperimentForm::trials() const {
    if (usesScenario()) {
        if (!bench_->scenario) {
            throw InputError(Text::tr("Open a MovingAI scenario (.scen) first."));
        }
        return scenarioTrials(*bench_->scenario, bench_->document.map());
    }
    std::vector<int> sides;
    for (const QString& word : sides_->text().split(QRegularExpression("[,;，、\\s]+"), Qt::SkipEmptyParts)) {
        if (sides.emplace_back(word.toInt()) <= 0) {
            throw InputError(Text::tr("\"%1\" is not a size.").arg(verbatim(word)));
        }
    }
    if (sides.empty()) {
        throw InputError(Text::tr("Give at least one size."));
    }
    const MazeOptions options{generatorTable()[source_->currentIndex()].id,
                              {},
                              static_cast<std::uint64_t>(seed_->value()),
                              density_->value(),
                              loops_->value()};
    return generatedTrials(options, {movesTable()[moves_->currentIndex()].id}, sides, count_->value());
}

} // namespace wayfront
