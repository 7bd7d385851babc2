#include "ui/modes/field/field_mode.h"

#include "core/formats/field_formats.h"
#include "ui/dialogs/file_dialogs.h"
#include "ui/dialogs/waiting.h"
#include "ui/io/files.h"
#include "ui/modes/field/field_runner.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/hint_label.h"

#include <QToolButton>

#include <sstream>

namespace wayfront {

namespace {

FieldRunner& fieldsOf(ModeKit& kit) {
    return kit.part<FieldRunner>(kit.activity, kit.document, kit.player);
}

void exportField(QWidget& panel, ModeKit& kit) {
    const std::shared_ptr<const FieldFilm> film = fieldsOf(kit).film();
    const QString path = askSavePath(&panel, QObject::tr("Export field"), kit.document.baseName() + "-field",
                                     {{"CSV", {"csv"}}, {"JSON", {"json"}}});
    if (!film || path.isEmpty()) {
        return;
    }
    waitFor(panel.window(), kit.activity, QObject::tr("Exporting"), [&](Progress& progress) {
        std::ostringstream text;
        text.exceptions(std::ios::badbit); // Or else it would hide a lack of memory.
        (suffixOf(path) == "json" ? writeFieldJson : writeFieldCsv)(text, film->field(), progress);
        aboutFile(path, [&] { writeFile(path, std::move(text).str(), progress); });
    });
}

QWidget* makeFieldPanel(ModeKit& kit) {
    auto* panel = new QWidget;
    QFormLayout* form = tightForm(panel);
    form->addRow(new HintLabel(QObject::tr("Arrows lead to the goal or a waypoint, whichever is nearest.")));
    QToolButton* add = textButton(QObject::tr("Add waypoints"),
                                  QObject::tr("Click to add one; the right button removes the nearest"));
    QToolButton* save = textButton(QObject::tr("Export field…"),
                                   QObject::tr("Every cell's distance and direction, as CSV or JSON"));
    form->addRow(add);
    form->addRow(save);
    QObject::connect(add, &QToolButton::clicked, panel, [&kit] { kit.tools.choose(ToolKind::Via); });
    QObject::connect(save, &QToolButton::clicked, panel, [panel, &kit] { exportField(*panel, kit); });
    QObject::connect(&kit.player, &Player::changed, save,
                     [save, &kit] { save->setEnabled(fieldsOf(kit).film() != nullptr); });
    return panel;
}

} // namespace

Mode fieldMode() {
    return {.name = kFieldMode,
            .buttonsDown = {kFieldMode},
            .button =
                [] {
                    return Command{"field", QObject::tr("Flow f&ield"),
                                   QObject::tr("Show the way from every cell to the nearest goal")};
                },
            .isInToolBar = false,
            .enter = [](ModeKit& kit) -> Runner& { return fieldsOf(kit); },
            .heading = Text::tr("Flow field"),
            .makePanel = makeFieldPanel};
}

} // namespace wayfront
