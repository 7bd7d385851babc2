#include "ui/panels/rules_panel.h"

#include "core/grid/edits.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/decimal_box.h"
#include "ui/widgets/hint_label.h"
#include "ui/widgets/icons.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QGridLayout>

namespace wayfront {

RulesPanel::RulesPanel(Document& document)
    : document_(&document),
      moves_(new QButtonGroup(this)),
      movesLabel_(new HintLabel),
      radius_(spinBox<DecimalBox>(0.0, kMaxRadius)),
      crossUnknown_(described(new QCheckBox(tr("Cross unknown cells")), tr("Cross unknown cells"),
                              tr("Plan through cells that the robot which made the map never saw"))) {
    auto* pictures = new QGridLayout;
    pictures->setSpacing(2);
    for (const auto& rule : movesTable()) {
        auto* button = described(new QToolButton, translated(rule.label), translated(rule.label));
        button->setObjectName("moves-" + QString::fromUtf8(rule.name));
        button->setIcon(iconNamed(button->objectName()));
        button->setIconSize({36, 36});
        button->setCheckable(true);
        button->setAutoRaise(true);
        moves_->addButton(button, static_cast<int>(rule.id));
        constexpr int kInARow = 4;
        pictures->addWidget(button, static_cast<int>(rule.id) / kInARow, static_cast<int>(rule.id) % kInARow);
    }
    QFormLayout* form = tightForm(this);
    form->addRow(pictures);
    form->addRow(movesLabel_);
    QFormLayout& robot = *addFold(*form, "robotOptions", tr("Robot"));
    addField(robot, tr("Radius"), radius_,
             tr("The robot keeps this far from walls, unknown cells and moving obstacles. The map itself is "
                "not changed."));
    robot.addRow(crossUnknown_);

    connect(moves_, &QButtonGroup::idClicked, this,
            [this](int id) { editRules([id](Rules& rules) { rules.moves = static_cast<Moves>(id); }); });
    connect(radius_, &QDoubleSpinBox::valueChanged, this, [this](double radius) {
        editRules(
            [cells = std::min(kMaxRadius, radius / unitsPerCell())](Rules& rules) { rules.radius = cells; });
    });
    connect(crossUnknown_, &QCheckBox::clicked, this,
            [this](bool cross) { editRules([cross](Rules& rules) { rules.crossUnknown = cross; }); });
    connect(document_, &Document::mapChanged, this, &RulesPanel::showRules);
    showRules();
}

double RulesPanel::unitsPerCell() const {
    return document_->map().frame.value_or(WorldFrame()).resolution;
}

void RulesPanel::editRules(const std::function<void(Rules&)>& edit) {
    document_->editInBackground(tr("Change rules"), [edit](Project& project) {
        const Rules before = project.map.rules;
        edit(project.map.rules);
        if (project.map.rules.radius > before.radius ||
            (isVolume(project.map.rules.moves) && !isVolume(before.moves))) {
            fitEndpointsToRadius(project.map);
        }
    });
}

void RulesPanel::showRules() {
    const Map& map = document_->map();
    const Moves moves = MapTraits::of(map.grid.size(), map.rules.moves, false).moves;
    for (const auto& rule : movesTable()) {
        moves_->button(static_cast<int>(rule.id))->setHidden(isVolume(rule.id) && !map.grid.hasLevels());
    }
    moves_->button(static_cast<int>(moves))->setChecked(true);
    const QString rule = translated(rowOf(movesTable(), moves).label);
    movesLabel_->setHint(
        map.grid.hasLevels() && !isVolume(moves) ? tr("%1. Stairs join the levels.").arg(rule) : rule);
    const QSignalBlocker quiet(radius_);
    radius_->setSuffix(map.frame ? tr(" m") : tr(" cells"));
    radius_->setMaximum(kMaxRadius * unitsPerCell());
    radius_->setSingleStep(map.frame ? unitsPerCell() : 0.5);
    radius_->setValue(map.rules.radius * unitsPerCell());
    crossUnknown_->setChecked(map.rules.crossUnknown);
}

} // namespace wayfront
