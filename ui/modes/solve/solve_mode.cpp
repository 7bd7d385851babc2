#include "ui/modes/solve/solve_mode.h"

#include "ui/modes/solve/debugger.h"
#include "ui/modes/solve/inspector.h"
#include "ui/modes/solve/search_panel.h"
#include "ui/widgets/icons.h"

#include <QActionGroup>
#include <QCursor>
#include <QToolTip>

namespace wayfront {
namespace {

void addDebugging(QMenu& menu, Debugger& debugger, Selection& selection) {
    addCommand(menu,
               {"next-key",
                QObject::tr("&Next f value"),
                QObject::tr("Go to the first step that takes a cell with another f"),
                {Qt::Key_N}},
               [&debugger] { debugger.runToNextKey(); });
    addCommand(menu,
               {"run-to-cell",
                QObject::tr("&Run to this cell"),
                QObject::tr("Go to the step that expands the cell under the pointer, or the selected one"),
                {Qt::Key_R}},
               [&debugger] { debugger.runToCell(); });
    QObject::connect(&debugger, &Debugger::missedCell, &menu, [] {
        QToolTip::showText(QCursor::pos(), QObject::tr("Point at a cell that this search expands"));
    });
    addCommand(menu,
               {"breakpoint",
                QObject::tr("Toggle brea&kpoint"),
                QObject::tr("Pause when the cell under the pointer, or the selected one, is expanded"),
                {Qt::Key_F9}},
               [&selection] { selection.toggleBreakpoint(); });
}

void addShading(QMenu& menu, SearchRunner& searches) {
    QMenu* shading = menu.addMenu(QObject::tr("&Colour closed cells by"));
    auto* group = new QActionGroup(shading);

    for (const auto& each :
         {std::pair(Shading::Order, Command{"shade-order", QObject::tr("Expansion order")}),
          std::pair(Shading::G, Command{"shade-g", QObject::tr("Cost so far, g")}),
          std::pair(Shading::F, Command{"shade-f", QObject::tr("Estimated total, f")})}) {
        addOption(*shading, *group, each.second, searches.shading() == each.first,
                  [&searches, kind = each.first] { searches.setShading(kind); });
    }
}

void addSearchCommands(ModeKit& kit, const CommandSlots& window) {
    SearchRunner& searches = searchesOf(kit);
    addDebugging(window.searchMenu, kit.part<Debugger>(kit.activity, searches, kit.selection, kit.player),
                 kit.selection);
    addShading(window.viewMenu, searches);
    QAction* explain = window.addDock("inspector", QObject::tr("Explain"),
                                      new Inspector(searches, kit.selection, kit.player));
    explain->setObjectName("explain");
    explain->setIcon(iconNamed("explain"));
    explain->setShortcut(Qt::Key_F4);
    explain->setToolTip(QObject::tr("Show why each step was taken (F4)"));
}

} // namespace

SearchRunner& searchesOf(ModeKit& kit) {
    return kit.part<SearchRunner>(kit.activity, kit.document, kit.player);
}

Mode solveMode() {
    return {.name = kSolveMode,
            .enter = [](ModeKit& kit) -> Runner& {
                searchesOf(kit).useAllPanes(false);
                return searchesOf(kit);
            },
            .heading = Text::tr("Search"),
            .makePanel = [](ModeKit& kit) -> QWidget* {
                return new SearchPanel(kit.document, kit.shown, searchesOf(kit), kit.selection);
            },
            .addCommands = addSearchCommands};
}

} // namespace wayfront
