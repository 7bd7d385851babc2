#include "ui/window/menus.h"

#include <QCoreApplication>
#include <QDialog>
#include <QMainWindow>
#include <QMessageBox>
#include <QScreen>
#include <QTextBrowser>
#include <QVBoxLayout>

namespace wayfront {
namespace {

void showPage(QWidget& window, const QString& title, const QString& html, QSize size) {
    auto* dialog = new QDialog(&window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    dialog->resize(size.boundedTo(window.screen()->availableSize()));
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
        {QObject::tr("Levels"),
         QObject::tr("Give a maze more than one level, and a strip of them appears. Stairs join them; with "
                     "moves 6 or 26 they are one volume. The 3D view shows all at once.")},
        {QObject::tr("Take it with you"), QObject::tr("The File menu exports pictures, animations and paths, "
                                                      "and saves maps for ROS, MovingAI and spreadsheets.")},
    };
    QString html;
    for (const auto& [heading, text] : sections) {
        html += "<h3>" + heading.toHtmlEscaped() + "</h3><p>" + text.toHtmlEscaped() + "</p>";
    }
    return html;
}

using KeyRows = std::vector<std::pair<QString, QString>>;

QString keyTable(const QString& heading, const KeyRows& rows) {
    QString html =
        "<tr><td colspan=2 style='padding-top: 8px'><h3>" + heading.toHtmlEscaped() + "</h3></td></tr>";
    for (const auto& [keys, effect] : rows) {
        html += "<tr><td style='white-space: nowrap; padding-right: 10px'><b>" + keys.toHtmlEscaped() +
                "</b></td><td>" + effect.toHtmlEscaped() + "</td></tr>";
    }
    return html;
}

/// The map's own keys and then each menu's, flowing through three columns.
QString shortcutPage(const QMainWindow& window) {
    constexpr std::size_t kRowsInAColumn = 24;
    const KeyRows onTheMap{
        {QObject::tr("Left drag"), QObject::tr("Use the tool, or move the start or goal")},
        {QObject::tr("Right drag"), QObject::tr("Erase")},
        {QObject::tr("Middle click"), QObject::tr("Toggle one wall")},
        {QObject::tr("Middle drag, Ctrl+drag"), QObject::tr("Pan")},
        {QObject::tr("Wheel"), QObject::tr("Zoom at the pointer")},
        {QObject::tr("Touchpad"), QObject::tr("Two fingers pan; pinch, or hold Ctrl, to zoom")},
        {QObject::tr("Arrow keys"),
         QObject::tr("Move the cell cursor; with Ctrl by ten cells; with Shift, draw")},
        {"Enter, Delete", QObject::tr("Use the tool, or erase, at the cell cursor")},
        {"1 … 9", QObject::tr("Paint terrain of that cost")},
    };
    QStringList columns{keyTable(QObject::tr("On the map"), onTheMap)};
    std::size_t filled = 2 * onTheMap.size(); // These rows wrap.
    for (const QAction* menu : window.menuWidget()->actions()) {
        KeyRows rows;
        for (const QAction* action : menu->menu()->actions()) {
            if (!action->shortcut().isEmpty() && action->isVisible()) {
                rows.emplace_back(action->shortcut().toString(QKeySequence::NativeText), plainName(*action));
            }
        }
        if (filled + rows.size() > kRowsInAColumn) {
            columns.emplace_back();
            filled = 0;
        }
        if (!rows.empty()) {
            columns.back() += keyTable(plainName(*menu), rows);
            filled += rows.size();
        }
    }
    const QString openColumn = "<td width=33%><table cellspacing=3>";
    return "<table width=100% cellspacing=8><tr>" + openColumn + columns.join("</table></td>" + openColumn) +
           "</table></td></tr></table>";
}

} // namespace

void fillHelpMenu(QMenu& menu, QMainWindow& window) {
    addCommand(menu, {"guide", QObject::tr("&Guide"), {}, {Qt::Key_F1}},
               [&window] { showPage(window, QObject::tr("Guide"), guidePage(), {640, 540}); });
    addCommand(menu, {"shortcuts", QObject::tr("&Shortcuts"), {}, {Qt::CTRL | Qt::Key_Slash}},
               [&window] { showPage(window, QObject::tr("Shortcuts"), shortcutPage(window), {1040, 660}); });
    addCommand(menu, {"about", QObject::tr("&About Wayfront")}, [&window] {
        QMessageBox::about(
            &window, "Wayfront",
            QObject::tr("Wayfront %1, with Qt %2.\n\nGrid pathfinding to paint, step through and "
                        "compare.\n\nThe Chinese translation was made by a language model.")
                .arg(QCoreApplication::applicationVersion(), qVersion()));
    })->setMenuRole(QAction::AboutRole);
}

} // namespace wayfront
