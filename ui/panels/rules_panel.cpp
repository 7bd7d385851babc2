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
                              tr("Plan through cells that the robot which made the map never saw"))),
      clearance_(spinBox<DecimalBox>(0.0, kMaxRadius)),
      smooth_(described(new QCheckBox(tr("Smooth the path")), tr("Smooth the path"),
                        tr("Remove the staircase, and round the corners"))),
      spacing_(spinBox<DecimalBox>(0.0, kMaxRadius)) {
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
    addField(robot, tr("Clearance"), clearance_,
             tr("Cells are dearer where the robot has less room than this, so that it keeps to the middle"));
    addField(robot, tr("Spacing"), spacing_, tr("The most between two poses of the path; 0 for the usual"));
    robot.addRow(smooth_);
    robot.addRow(crossUnknown_);
    for (const auto& [box, length] : {std::pair(clearance_, &Trip::clearance), {spacing_, &Trip::spacing}}) {
        connect(box, &QDoubleSpinBox::valueChanged, this, [this, length](double value) {
            document_->edit(tr("Change rules"),
                            [length, cells = std::min(kMaxRadius, value / unitsPerCell())](Project& project) {
                                project.trip.*length = cells;
                            });
        });
    }
    connect(smooth_, &QCheckBox::clicked, this, [this](bool smooth) {
        document_->edit(tr("Change rules"), [smooth](Project& project) { project.trip.smooth = smooth; });
    });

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
    const Trip& trip = document_->project().trip;
    for (const auto& [box, cells] :
         {std::pair(radius_, map.rules.radius), {clearance_, trip.clearance}, {spacing_, trip.spacing}}) {
        const QSignalBlocker quiet(box);
        box->setSuffix(map.frame ? tr(" m") : tr(" cells"));
        box->setMaximum(kMaxRadius * unitsPerCell());
        box->setSingleStep(map.frame ? unitsPerCell() : 0.5);
        box->setValue(cells * unitsPerCell());
    }
    smooth_->setChecked(trip.smooth);
    crossUnknown_->setChecked(map.rules.crossUnknown);
}

} // namespace wayfront
