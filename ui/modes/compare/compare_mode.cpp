#include "ui/modes/compare/compare_mode.h"

#include "ui/modes/compare/comparison_panel.h"
#include "ui/modes/solve/solve_mode.h"

namespace wayfront {

Mode compareMode() {
    return {.name = kCompareMode,
            .buttonsDown = {kCompareMode},
            .button =
                [] {
                    return Command{"compare",
                                   QObject::tr("&Compare"),
                                   QObject::tr("Run several planners side by side"),
                                   {Qt::Key_F6},
                                   true};
                },
            .enter = [](ModeKit& kit) -> Runner& {
                searchesOf(kit).useAllPanes(true);
                return searchesOf(kit);
            },
            .heading = solveMode().heading,
            .makePanel = solveMode().makePanel,
            .makeSummary = [](ModeKit& kit) -> PaneSummary* {
                return new ComparisonPanel(kit.activity, kit.document, searchesOf(kit), kit.director,
                                           kit.player);
            }};
}

} // namespace wayfront
