#include "ui/dialogs/endpoints_dialog.h"

#include "core/route/position.h"
#include "ui/widgets/controls.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QLineEdit>

namespace wayfront {

std::optional<std::array<Stop, 2>> askEndpoints(QWidget* parent, const Project& project) {
    const Map& map = project.map;
    std::array stops{Stop{*map.start, project.trip.start}, Stop{*map.goal, project.trip.goal}};
    const std::array roles{Text::tr("Start"), Text::tr("Goal")};
    const QString how =
        map.frame ? QObject::tr("In metres, perhaps with a heading, as 1.5m,-2m,90deg; or in cells, as 30,70")
                  : QObject::tr("Column and row, and any level, as 3,7");
    QDialog dialog(parent);
    dialog.setWindowTitle(QObject::tr("Start and goal"));
    auto* form = new QFormLayout(&dialog);
    std::array<QLineEdit*, 2> fields{};
    for (const int end : {0, 1}) {
        fields[end] = addField(*form, translated(roles[end]),
                               new QLineEdit(QString::fromStdString(spell(stops[end], map))), how);
    }
    form->addRow(plainLabel(how));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    form->addRow(buttons);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, [&] {
        try {
            std::array typed = stops;
            for (const int end : {0, 1}) {
                // What is shown is rounded, so what is left alone stays as it is.
                if (const std::string text = fields[end]->text().toStdString();
                    text != spell(stops[end], map)) {
                    typed[end] = Position(text).on(map);
                    requireStandable(map.grid, map.rules, typed[end].cell, roles[end]);
                }
            }
            stops = typed;
            dialog.accept();
        } catch (const InputError& error) {
            showFault(&dialog, translated(error.text()));
        }
    });
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    return dialog.exec() == QDialog::Accepted ? std::optional(stops) : std::nullopt;
}

} // namespace wayfront
