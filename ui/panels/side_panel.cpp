#include "ui/panels/side_panel.h"

#include "ui/panels/drive_panel.h"
#include "ui/panels/rules_panel.h"
#include "ui/panels/search_panel.h"
#include "ui/widgets/controls.h"

namespace wayfront {

SidePanel::SidePanel(Workbench& bench) : maze_(new MazePanel(bench)) {
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setSpacing(12);
    const auto addSection = [column](const QString& title, QWidget* panel) {
        auto* section = new QWidget;
        QFormLayout* form = tightForm(section);
        form->addRow(headingLabel(title));
        form->addRow(panel);
        column->addWidget(section);
        return section;
    };
    addSection(tr("Maze"), maze_);
    QWidget* search = addSection(tr("Search"), new SearchPanel(bench));
    QWidget* drive = addSection(tr("Drive"), new DrivePanel(bench));
    addSection(tr("Moves"), new RulesPanel(bench));
    column->addStretch();
    setWidget(content);
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumWidth(sizeHint().width());

    const auto showMode = [&document = bench.document, search, drive] {
        search->setVisible(!document.setup().driving);
        drive->setVisible(document.setup().driving);
    };
    connect(&bench.document, &Document::setupChanged, this, showMode);
    showMode();
}

} // namespace wayfront
