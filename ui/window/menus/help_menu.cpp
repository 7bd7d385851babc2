#include "ui/window/commands.h"

#include <QCoreApplication>
#include <QDialog>
#include <QMainWindow>
#include <QMessageBox>
#include <QTextBrowser>
#include <QVBoxLayout>

namespace wayfront {
namespace {

void showPage(QWidget& window, const QString& title, const QString& html) {
    auto* dialog = new QDialog(&window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    dialog->resize(640, 620);
    auto* page = new QTextBrowser;
    page->setAccessibleName(title);
    page->document()->setDocumentMargin(14);
    page->setHtml(html);
    (new QVBoxLayout(dialog))->addWidget(page);
    dialog->show();
}

QString guidePage() {
    const std::vector<std::pair<QString, QString>> sections{
        {QObject::tr("Make a map"),
         QObject::tr("Drag to draw walls, and right-drag to erase. Drag the start and the goal. Generate "
                     "makes a maze. You can also open or paste a map, or pick an example.")},
        {QObject::tr("Watch a search"),
         QObject::tr("Solve plays the search. Green cells are open: found, and waiting their turn. Warm "
                     "cells are closed: taken, with their neighbours looked at. Edit the map or the options "
                     "at any time, and the result follows.")},
        {QObject::tr("Understand it"),
         QObject::tr("Explain says why each cell was taken. Zoom in to see g (the cost so far, top left), h "
                     "(the estimate of the rest, top right) and the number that the open list is sorted by. "
                     "The small arrow points to the cell's parent.")},
        {QObject::tr("Compare"),
         QObject::tr("Compare runs up to four planners on one clock. Click a pane to change its planner. "
                     "Experiments repeats the comparison over hundreds of maps.")},
        {QObject::tr("Drive"), QObject::tr("Drive sends a robot to the goal. Put walls and moving obstacles "
                                           "in its way, or limit what it sees, and watch it replan.")},
        {QObject::tr("Take it with you"), QObject::tr("The File menu exports pictures, animations and paths, "
                                                      "and saves maps for ROS, MovingAI and spreadsheets.")},
    };
    QString html;
    for (const auto& [heading, text] : sections) {
        html += "<h3>" + heading.toHtmlEscaped() + "</h3><p>" + text.toHtmlEscaped() + "</p>";
    }
    return html;
}

QString shortcutPage(const QMainWindow& window) {
    std::vector<std::pair<QString, QString>> rows{
        {QObject::tr("Left drag"), QObject::tr("Use the tool, or move the start or goal")},
        {QObject::tr("Right drag"), QObject::tr("Erase")},
        {QObject::tr("Middle click"), QObject::tr("Toggle one wall")},
        {QObject::tr("Middle drag, Ctrl+drag"), QObject::tr("Pan")},
        {QObject::tr("Wheel"), QObject::tr("Zoom at the pointer")},
        {QObject::tr("Arrow keys"),
         QObject::tr("Move the cell cursor; with Ctrl by ten cells; with Shift, draw")},
        {"Enter, Delete", QObject::tr("Use the tool, or erase, at the cell cursor")},
        {"1 … 9", QObject::tr("Paint terrain of that cost")},
    };
    for (const QMenu* menu : window.menuWidget()->findChildren<QMenu*>()) {
        for (const QAction* action : menu->actions()) {
            if (!action->shortcut().isEmpty()) {
                rows.emplace_back(action->shortcut().toString(QKeySequence::NativeText), action->iconText());
            }
        }
    }
    QString html = "<table cellspacing=5>";
    for (const auto& [keys, effect] : rows) {
        html += "<tr><td><b>" + keys.toHtmlEscaped() + "</b>&nbsp;&nbsp;</td><td>" + effect.toHtmlEscaped() +
                "</td></tr>";
    }
    return html + "</table>";
}

} // namespace

void fillHelpMenu(QMenu& menu, QMainWindow& window) {
    addCommand(menu, {"guide", QObject::tr("&Guide"), {}, {Qt::Key_F1}},
               [&window] { showPage(window, QObject::tr("Guide"), guidePage()); });
    addCommand(menu, {"shortcuts", QObject::tr("&Shortcuts"), {}, {Qt::CTRL | Qt::Key_Slash}},
               [&window] { showPage(window, QObject::tr("Shortcuts"), shortcutPage(window)); });
    addCommand(menu, {"about", QObject::tr("&About Wayfront")}, [&window] {
        QMessageBox::about(
            &window, "Wayfront",
            QObject::tr("Wayfront %1, with Qt %2.\n\nGrid pathfinding to paint, step through and "
                        "compare.\n\nThe Chinese translation was made by a language model.")
                .arg(QCoreApplication::applicationVersion(), qVersion()));
    })->setMenuRole(QAction::AboutRole);
}

} // namespace wayfront
