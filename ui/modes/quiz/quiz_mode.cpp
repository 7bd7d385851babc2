#include "ui/modes/quiz/quiz_mode.h"

#include "ui/modes/quiz/quiz_runner.h"
#include "ui/modes/solve/search_runner.h"
#include "ui/modes/solve/solve_mode.h"

namespace wayfront {

namespace {

QuizRunner& quizOf(ModeKit& kit) {
    return kit.part<QuizRunner>(kit.document, kit.player);
}

} // namespace

Mode quizMode() {
    return {.name = kQuizMode,
            .buttonsDown = {kQuizMode},
            .button =
                [] {
                    return Command{"quiz", QObject::tr("&Quiz"),
                                   QObject::tr("Say which cell is expanded next, and get a score")};
                },
            .isInToolBar = false,
            .enter = [](ModeKit& kit) -> Runner& {
                searchesOf(kit).useAllPanes(false);
                QObject::connect(&kit.tools, &Toolbox::aimed, &quizOf(kit), &QuizRunner::answer,
                                 Qt::UniqueConnection);
                return quizOf(kit);
            },
            .heading = solveMode().heading,
            .makePanel = solveMode().makePanel,
            .paneStyle = {.captionLines = 2},
            .ownTool = ToolKind::Answer};
}

} // namespace wayfront
