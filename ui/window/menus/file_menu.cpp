#include "ui/io/translation.h"
#include "ui/window/export_flows.h"
#include "ui/window/file_flows.h"
#include "ui/window/menus.h"

namespace wayfront {
namespace {

void addRecent(QMenu& menu, FileFlows& files) {
    QMenu* recent = menu.addMenu(QObject::tr("Open &recent"));
    QObject::connect(&menu, &QMenu::aboutToShow, recent, [recent, &files] {
        recent->clear();
        for (const QString& path : FileFlows::recentFiles()) {
            recent->addAction(QString(path).replace("&", "&&"), [&files, path] { files.open(path); });
        }
        recent->setEnabled(!recent->isEmpty());
    });
}

void addExports(QMenu& menu, ExportFlows& exports) {
    addCommand(menu,
               {"export-picture",
                QObject::tr("Export &picture…"),
                QObject::tr("The current step, as PNG or SVG"),
                {Qt::CTRL | Qt::Key_E}},
               [&exports] { exports.exportPicture(); });
    QAction* animation = addCommand(menu,
                                    {"export-animation",
                                     QObject::tr("Export a&nimation…"),
                                     QObject::tr("The whole timeline, as a GIF"),
                                     {Qt::CTRL | Qt::SHIFT | Qt::Key_E}},
                                    [&exports] { exports.exportAnimation(); });
    QAction* path =
        addCommand(menu, {"export-path", QObject::tr("Export pat&h…")}, [&exports] { exports.savePath(); });
    QMenu* copy = menu.addMenu(QObject::tr("&Copy path as"));
    for (const PathFormatInfo& format : pathFormatTable()) {
        addCommand(*copy, {"copy-path-" + QString::fromUtf8(format.name), translated(format.label)},
                   [&exports, id = format.id] { exports.copyPath(id); });
    }
    QMenu& course = *menu.addMenu(QObject::tr("Export for &teaching"));
    addCommand(course,
               {"export-slides", QObject::tr("&Slides…"),
                QObject::tr("Choose the size and the labels, or a file for each step")},
               [&exports] { exports.exportSlides(); });
    addCommand(course,
               {"export-trace", QObject::tr("&Trace…"),
                QObject::tr("A table with a row for each expansion, or a trace for the Posthoc visualizer")},
               [&exports] { exports.exportTrace(); });
    addCommand(course,
               {"export-worksheets", QObject::tr("&Worksheets…"),
                QObject::tr("Exercises and their answers, as two PDFs")},
               [&exports] { exports.exportWorksheets(); });
    addCommand(menu,
               {"export-keep-out", QObject::tr("Export &keep-out mask…"),
                QObject::tr("The walls, for nav2's keep-out filter")},
               [&exports] { exports.exportKeepOutMask(); });
    const auto enable = [&exports, animation, path, copy] {
        animation->setEnabled(exports.hasAnimation());
        path->setEnabled(exports.hasPath());
        for (int index = 0; const PathFormatInfo& format : pathFormatTable()) {
            copy->actions().at(index++)->setEnabled(exports.hasPath(format.needsFrame));
        }
    };
    QObject::connect(&exports, &ExportFlows::changed, &menu, enable);
    enable();
}

} // namespace

void fillFileMenu(QMenu& menu, FileFlows& files, ExportFlows& exports, QWidget& window) {
    addCommand(menu,
               {"new", QObject::tr("&New…"), QObject::tr("An empty map of any size"), {QKeySequence::New}},
               [&files] { files.makeNew(); });
    addCommand(menu,
               {"open",
                QObject::tr("&Open…"),
                QObject::tr("Open a map, an image or a scenario"),
                {QKeySequence::Open},
                true},
               [&files] { files.askAndOpen(); });
    addCommand(menu,
               {"open-with-legend", QObject::tr("Open with &legend…"),
                QObject::tr("Say what each symbol or colour in a file stands for")},
               [&files] { files.askAndOpen(true); });
    addCommand(menu,
               {"open-floors", QObject::tr("Open as &floors…"),
                QObject::tr("Stack several maps as one building, in the order of their names")},
               [&files] { files.askAndOpenFloors(); });
    addRecent(menu, files);
    menu.addSeparator();
    addCommand(menu, {"save", QObject::tr("&Save"), {}, {QKeySequence::Save}, true},
               [&files] { files.save(); });
    addCommand(menu,
               {"save-as",
                QObject::tr("Save &as…"),
                QObject::tr("Save under another name or in another format"),
                {Qt::CTRL | Qt::SHIFT | Qt::Key_S}},
               [&files] { files.saveAs(); });
    menu.addSeparator();
    addExports(menu, exports);
    menu.addSeparator();
    addCommand(menu, {"quit", QObject::tr("&Quit"), {}, {Qt::CTRL | Qt::Key_Q}}, [&window] {
        window.close();
    })->setMenuRole(QAction::QuitRole);
}

} // namespace wayfront
