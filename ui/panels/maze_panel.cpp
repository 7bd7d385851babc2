#include "ui/panels/maze_panel.h"

#include "ui/widgets/controls.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QRandomGenerator>
#include <QRegularExpressionValidator>

namespace wayfront {

MazePanel::MazePanel(MazePlan& plan, Director& director)
    : plan_(&plan),
      director_(&director),
      form_(tightForm(this)),
      generator_(
          described(comboOf(generatorTable()), tr("Generator"), tr("The kind of map that Generate makes"))),
      columns_(sideBox()),
      rows_(sideBox()),
      levels_(sideBox()),
      density_(spinBox(0, 100, "%")),
      loops_(spinBox(0, 100, "%")),
      seed_(described(new QLineEdit, tr("Seed"), tr("The same seed gives the same map"))),
      keepSeed_(described(new QCheckBox(tr("Keep")), tr("Keep the seed"),
                          tr("Use this seed again, instead of a new one each time"))) {
    form_->addRow(generator_);
    addField(*form_, tr("Columns"), columns_, tr("The width. A maze needs an odd one."));
    addField(*form_, tr("Rows"), rows_, tr("The height. A maze needs an odd one."));
    addField(*form_, tr("Levels"), levels_,
             tr("Floors of a maze, joined by stairs, or the height of a volume"));
    addField(*form_, tr("Density"), density_, tr("The share of cells that are walls"));
    addField(*form_, tr("Loops"), loops_,
             tr("The share of dead ends to open, which gives more than one way through"));
    auto* seedRow = new QHBoxLayout;
    seedRow->addWidget(seed_);
    seedRow->addWidget(keepSeed_);
    form_->addRow(tr("Seed"), seedRow);
    seed_->setValidator(new QRegularExpressionValidator(QRegularExpression("[0-9]{0,19}"), this));
    showOptions();

    connect(generator_, &QComboBox::activated, this, &MazePanel::read);
    for (const QSpinBox* box : {columns_, rows_, levels_, density_, loops_}) {
        connect(box, &QSpinBox::valueChanged, this, &MazePanel::read);
    }
    connect(seed_, &QLineEdit::textEdited, this, [this](const QString& text) {
        plan_->options.seed = text.toULongLong();
        keepSeed_->setChecked(true);
    });
    connect(keepSeed_, &QCheckBox::toggled, this, [this](bool keep) { plan_->keepsSeed = keep; });
}

void MazePanel::read() {
    MazeOptions& maze = plan_->options;
    maze = {generatorTable()[generator_->currentIndex()].id,
            {columns_->value(), rows_->value(), levels_->value()},
            maze.seed,
            density_->value(),
            loops_->value()};
    roundSize();
}

void MazePanel::roundSize() {
    MazeOptions& maze = plan_->options;

    try {
        maze.size = generatedSize(maze);
    } catch (const InputError&) { // NOLINT(bugprone-empty-catch): Generate names the limit.
    }
    showOptions();
}

void MazePanel::showOptions() {
    const MazeOptions& maze = plan_->options;
    const bool isMaze = infoOf(maze.generator).isMaze;
    generator_->setCurrentIndex(indexOf(generatorTable(), maze.generator));
    setQuietly(columns_, maze.size.width);
    setQuietly(rows_, maze.size.height);
    setQuietly(levels_, maze.size.levels);
    setQuietly(density_, maze.density);
    setQuietly(loops_, maze.loops);
    columns_->setSingleStep(isMaze ? 2 : 1);
    rows_->setSingleStep(isMaze ? 2 : 1);
    seed_->setText(QString::number(maze.seed));
    keepSeed_->setChecked(plan_->keepsSeed);
    form_->setRowVisible(density_, maze.generator == Generator::Random);
    form_->setRowVisible(loops_, isMaze);
    form_->setRowVisible(levels_, infoOf(maze.generator).makesLevels);
}

void MazePanel::generate(std::optional<Generator> kind) {
    plan_->options.generator = kind.value_or(plan_->options.generator);
    constexpr int kSeedsDrawn = 100000;
    for (QSpinBox* box : {columns_, rows_, levels_, density_, loops_}) {
        box->interpretText();
    }
    if (!plan_->keepsSeed) {
        plan_->options.seed = QRandomGenerator::global()->bounded(kSeedsDrawn);
    }
    roundSize();
    MazeOptions maze = plan_->options;
    maze.size.levels =
        infoOf(maze.generator).makesLevels ? maze.size.levels : 1; // The box is hidden, and keeps its number.
    director_->generate(maze);
}

} // namespace wayfront
