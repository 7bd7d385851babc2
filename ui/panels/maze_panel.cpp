#include "ui/panels/maze_panel.h"

#include "ui/widgets/controls.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QRandomGenerator>
#include <QRegularExpressionValidator>

namespace wayfront {

MazePanel::MazePanel(Workbench& bench)
    : bench_(&bench),
      form_(tightForm(this)),
      generator_(
          described(comboOf(generatorTable()), tr("Generator"), tr("The kind of map that Generate makes"))),
      columns_(sideBox()),
      rows_(sideBox()),
      density_(spinBox(0, 100, "%")),
      loops_(spinBox(0, 100, "%")),
      seed_(described(new QLineEdit, tr("Seed"), tr("The same seed gives the same map"))),
      keepSeed_(described(new QCheckBox(tr("Keep")), tr("Keep the seed"),
                          tr("Use this seed again, instead of a new one each time"))) {
    form_->addRow(generator_);
    addField(*form_, tr("Columns"), columns_, tr("The width. A maze needs an odd one."));
    addField(*form_, tr("Rows"), rows_, tr("The height. A maze needs an odd one."));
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
    for (const QSpinBox* box : {columns_, rows_, density_, loops_}) {
        connect(box, &QSpinBox::valueChanged, this, &MazePanel::read);
    }
    connect(seed_, &QLineEdit::textEdited, this, [this](const QString& text) {
        bench_->maze.seed = text.toULongLong();
        keepSeed_->setChecked(true);
    });
    connect(keepSeed_, &QCheckBox::toggled, this, [this](bool keep) { bench_->keepsSeed = keep; });
}

void MazePanel::read() {
    MazeOptions& maze = bench_->maze;
    maze = {generatorTable()[generator_->currentIndex()].id,
            {columns_->value(), rows_->value()},
            maze.seed,
            density_->value(),
            loops_->value()};
    settle();
}

void MazePanel::settle() {
    MazeOptions& maze = bench_->maze;
    if (std::max(maze.size.width, maze.size.height) <= kMaxSide) { // Otherwise Generate names the limit.
        maze.size = generatedSize(maze);
    }
    showOptions();
}

void MazePanel::showOptions() {
    const MazeOptions& maze = bench_->maze;
    const bool isMaze = infoOf(maze.generator).isMaze;
    generator_->setCurrentIndex(indexOf(generatorTable(), maze.generator));
    setQuietly(columns_, maze.size.width);
    setQuietly(rows_, maze.size.height);
    setQuietly(density_, maze.density);
    setQuietly(loops_, maze.loops);
    columns_->setSingleStep(isMaze ? 2 : 1);
    rows_->setSingleStep(isMaze ? 2 : 1);
    seed_->setText(QString::number(maze.seed));
    keepSeed_->setChecked(bench_->keepsSeed);
    form_->setRowVisible(density_, maze.generator == Generator::Random);
    form_->setRowVisible(loops_, isMaze);
}

void MazePanel::generate() {
    constexpr int kSeedsDrawn = 100000;
    for (QSpinBox* box : {columns_, rows_, density_, loops_}) {
        box->interpretText();
    }
    if (!bench_->keepsSeed) {
        bench_->maze.seed = QRandomGenerator::global()->bounded(kSeedsDrawn);
    }
    settle();
    bench_->director.generate(bench_->maze);
}

} // namespace wayfront
