#include "ui/dialogs/size_dialog.h"

#include "core/grid/grid.h"
#include "ui/widgets/controls.h"

#include <QDialog>
#include <QDialogButtonBox>

namespace wayfront {

std::optional<Size> askSize(QWidget* parent, const QString& title, Size suggested) {
    QDialog dialog(parent);
    dialog.setWindowTitle(title);
    auto* form = new QFormLayout(&dialog);
    const QString limits = translated(Text::tr("From 1 to %1").arg(kMaxSide));
    QSpinBox* columns = addField(*form, translated(Text::tr("Columns")), sideBox(), limits);
    QSpinBox* rows = addField(*form, translated(Text::tr("Rows")), sideBox(), limits);
    form->addRow({}, plainLabel(limits));
    QSpinBox* levels = addField(*form, translated(Text::tr("Levels")), sideBox(),
                                translated(Text::tr("From 1 to %1").arg(kMaxLevels)));
    levels->setValue(suggested.levels);
    columns->setValue(suggested.width);
    rows->setValue(suggested.height);
    columns->selectAll();

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    form->addRow(buttons);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, [&] {
        try {
            checkedSize(columns->value(), rows->value(), levels->value());
            dialog.accept();
        } catch (const InputError& error) {
            showFault(&dialog, translated(error.text()));
        }
    });
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    return dialog.exec() == QDialog::Accepted
               ? std::optional(Size{columns->value(), rows->value(), levels->value()})
               : std::nullopt;
}

} // namespace wayfront
