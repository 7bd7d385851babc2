#include "ui/modes/drive/drive_panel.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/hint_label.h"

#include <QCheckBox>

namespace wayfront {

DrivePanel::DrivePanel(Document& document, DriveRunner& drives) {
    QFormLayout* form = tightForm(this);
    auto* pilot =
        described(comboOf(pilotTable()), tr("Pilot"), tr("What steers the robot. Compare races all three."));
    form->addRow(pilot);
    auto* sensor = addField(*form, tr("Sensor"), spinBox(0, kMaxSensorRange, tr(" cells")),
                            tr("How far the robot sees. It knows only what it has seen."));
    sensor->setSpecialValueText(tr("sees all"));
    auto* field = described(new QCheckBox(tr("Show the field")), tr("Show the field"),
                            tr("Draw the potential around the robot as a heat map with arrows"));
    field->setChecked(drives.showsField());
    form->addRow(field);
    auto* hint = new HintLabel(tr("Paint, middle-click or drag the goal while the robot drives."));
    form->addRow(hint);

    connect(pilot, &QComboBox::activated, this, [&document](int index) {
        document.editSetup([index](Setup& setup) { setup.drive.pilot = pilotTable()[index].id; });
    });
    connect(sensor, &QSpinBox::valueChanged, this, [&document](int range) {
        document.editSetup([range](Setup& setup) { setup.drive.sensorRange = range; });
    });
    connect(field, &QCheckBox::toggled, &drives, &DriveRunner::showField);
    const auto showSetup = [&document, &drives, pilot, sensor, field] {
        const Setup& setup = document.setup();
        pilot->setCurrentIndex(indexOf(pilotTable(), setup.drive.pilot));
        pilot->setVisible(!drives.usesAllPilots());
        field->setVisible(drives.usesAllPilots() || setup.drive.pilot == Pilot::Field);
        setQuietly(sensor, setup.drive.sensorRange);
    };
    connect(&document, &Document::setupChanged, this, showSetup);
    showSetup();
}

} // namespace wayfront
