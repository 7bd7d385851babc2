#include "ui/teaching/handouts.h"

#include "core/lesson/trace_table.h"
#include "ui/dialogs/file_dialogs.h"
#include "ui/dialogs/form_dialog.h"
#include "ui/dialogs/waiting.h"
#include "ui/io/files.h"
#include "ui/teaching/worksheets.h"

#include <QFileInfo>

namespace wayfront {

void exportTrace(QWidget& window, Activity& activity, const Document& document,
                 const SearchOptions& options) {
    FormDialog dialog(&window, QObject::tr("Export trace"));
    const std::vector<FileFilter> filters{{"CSV", {"csv"}}, {"Markdown", {"md"}}, {"Posthoc", {"json"}}};
    auto* format =
        addField(dialog.form(), QObject::tr("Format"), new QComboBox,
                 QObject::tr("A table with a row for each expansion, or a trace for the Posthoc visualizer"));
    for (const FileFilter& filter : filters) {
        format->addItem(filter.label);
    }
    const QCheckBox* lists = dialog.addCheck(QObject::tr("Open and closed lists"),
                                             QObject::tr("In a table, add the lists after each step"), false);
    if (!dialog.ask()) {
        return;
    }
    const auto chosen = static_cast<TraceFormat>(format->currentIndex());
    const QString path =
        askSavePath(&window, dialog.windowTitle(),
                    document.baseName() + (chosen == TraceFormat::Posthoc ? ".trace" : "-trace"),
                    {filters[format->currentIndex()]});
    if (!path.isEmpty()) {
        waitFor(&window, activity, QObject::tr("Exporting"),
                [&, map = document.map(), withLists = lists->isChecked()](Progress& progress) {
                    Solver solver(map.grid, map.rules);
                    std::string text = writeTrace(
                        chosen, Run(solver, {*map.start, *map.goal, options}, Shading::Order, progress),
                        withLists);
                    aboutFile(path, [&] { writeFile(path, std::move(text), progress); });
                });
    }
}

void exportWorksheets(QWidget& window, Activity& activity, const Document& document,
                      const SearchOptions& options) {
    const Map& map = document.map();
    const bool fits =
        !map.grid.hasLevels() && std::max(map.grid.width(), map.grid.height()) <= Exercise::kMostSide;
    FormDialog dialog(&window, QObject::tr("Worksheets"));
    QComboBox* source = addField(dialog.form(), QObject::tr("Maps"), comboOf(generatorTable()),
                                 QObject::tr("The open map, or a generated one for each sheet"));
    source->addItem(QObject::tr("The open map"));
    source->setCurrentIndex(fits ? source->count() - 1 : indexOf(generatorTable(), Generator::Random));
    const auto addNumber = [&](const QString& label, const QString& tip, int usual, int most) {
        QSpinBox* box = addField(dialog.form(), label, spinBox(1, most), tip);
        box->setValue(usual);
        const auto follow = [box, source] { box->setEnabled(source->currentIndex() + 1 < source->count()); };
        QObject::connect(source, &QComboBox::currentIndexChanged, box, follow);
        follow();
        return box;
    };
    const QSpinBox* columns =
        addNumber(QObject::tr("Columns"), QObject::tr("Of each map"), 7, Exercise::kMostSide);
    const QSpinBox* rows = addNumber(QObject::tr("Rows"), QObject::tr("Of each map"), 5, Exercise::kMostSide);
    const QSpinBox* count = addNumber(QObject::tr("Sheets"), QObject::tr("Each has another map"), 1, 500);
    const QSpinBox* seed = addNumber(QObject::tr("Seed"), QObject::tr("The same seed gives the same map"), 1,
                                     std::numeric_limits<int>::max());
    if (!dialog.ask()) {
        return;
    }
    const QString path = askSavePath(&window, dialog.windowTitle(), "worksheet", {{"PDF", {"pdf"}}});
    if (path.isEmpty() ||
        (QFileInfo::exists(answersPathFor(path)) &&
         ask(&window, QObject::tr("Replace %1 too?").arg(answersPathFor(path)),
             QMessageBox::Yes | QMessageBox::Cancel, QMessageBox::Cancel) != QMessageBox::Yes)) {
        return;
    }
    std::optional<MazeOptions> maps;
    if (source->currentIndex() + 1 < source->count()) {
        maps = {generatorTable()[source->currentIndex()].id,
                {columns->value(), rows->value()},
                static_cast<std::uint64_t>(seed->value())};
    }
    waitFor(&window, activity, QObject::tr("Exporting"),
            [&, map, sheets = count->value()](Progress& progress) {
                writeWorksheets(
                    path,
                    maps ? generateExercises(*maps, {withinLevel(map.rules.moves)}, options, sheets, progress)
                         : std::vector<Exercise>{{map, options}},
                    progress);
            });
}

} // namespace wayfront
