#include "ui/panels/side_panel.h"

#include "ui/widgets/controls.h"

namespace wayfront {

SidePanel::SidePanel() {
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setSpacing(12);
    column->setAlignment(Qt::AlignTop);
    setWidget(content);
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumWidth(SidePanel::sizeHint().width());
}

QWidget* SidePanel::addSection(const QString& heading, QWidget* panel) {
    auto* section = new QWidget;
    QFormLayout* form = tightForm(section);
    form->addRow(headingLabel(heading));
    form->addRow(panel);
    widget()->layout()->addWidget(section);
    return section;
}

} // namespace wayfront
