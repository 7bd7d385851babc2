#include "core/grid/edits.h"
#include "ui/dialogs/size_dialog.h"
#include "ui/window/file_flows.h"
#include "ui/window/menus.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QInputDialog>

namespace wayfront {

void fillEditMenu(QMenu& menu, Document& document, FileFlows& files, QWidget& window) {
    QAction* undo = addCommand(menu, {"undo", QObject::tr("&Undo"), {}, {QKeySequence::Undo}, true},
                               [&document] { document.undo(); });
    QAction* redo = addCommand(
        menu,
        {"redo", QObject::tr("&Redo"), {}, {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y}, true},
        [&document] { document.redo(); });
    const auto showHistory = [&document, undo, redo] {
        const UndoStack& history = document.history();
        undo->setEnabled(history.canUndo() || document.isEditing());
        redo->setEnabled(history.canRedo());
        undo->setText(history.canUndo() ? QObject::tr("&Undo: %1").arg(history.undoText())
                                        : QObject::tr("&Undo"));
        redo->setText(history.canRedo() ? QObject::tr("&Redo: %1").arg(history.redoText())
                                        : QObject::tr("&Redo"));
    };
    QObject::connect(&document, &Document::stateChanged, &menu, showHistory);
    showHistory();

    menu.addSeparator();
    addCommand(menu,
               {"paste",
                QObject::tr("&Paste map"),
                QObject::tr("A drawn map, a Python list or spreadsheet cells"),
                {QKeySequence::Paste}},
               [&files] {
                   if (const QMimeData* data = QGuiApplication::clipboard()->mimeData()) {
                       files.take(*data);
                   }
               });
    menu.addSeparator();
    addCommand(menu,
               {"clear-walls",
                QObject::tr("&Clear walls"),
                QObject::tr("Make every cell plain floor"),
                {Qt::CTRL | Qt::Key_L}},
               [&document] {
                   document.editInBackground(QObject::tr("Clear walls"), [](Project& project) {
                       project.map.grid = Grid(project.map.grid.size());
                   });
               });
    addCommand(
        menu,
        {"invert", QObject::tr("&Invert"), QObject::tr("Swap walls and free cells"), {Qt::CTRL | Qt::Key_I}},
        [&document] {
            document.editInBackground(QObject::tr("Invert"), [](Project& project) { invert(project.map); });
        });
    addCommand(menu,
               {"resize",
                QObject::tr("Re&size…"),
                QObject::tr("Keep the content at the top left"),
                {Qt::CTRL | Qt::Key_R}},
               [&document, &window] {
                   if (const std::optional<Size> size =
                           askSize(&window, QObject::tr("Resize"), document.map().grid.size())) {
                       document.editInBackground(QObject::tr("Resize"), [size = *size](Project& project) {
                           resize(project.map, size);
                       });
                   }
               });
    const QString aboutNotes = QObject::tr("A line that is saved with the map and shown above it");
    addCommand(menu, {"note", QObject::tr("&Note…"), aboutNotes}, [&document, &window, aboutNotes] {
        bool accepted = false;
        const QString note =
            QInputDialog::getMultiLineText(&window, QObject::tr("Note"), aboutNotes,
                                           QString::fromStdString(document.project().note), &accepted);
        if (accepted) {
            document.edit(QObject::tr("Note"),
                          [note](Project& project) { project.note = note.toStdString(); });
        }
    });
}

} // namespace wayfront
