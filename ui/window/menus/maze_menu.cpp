#include "ui/io/translation.h"
#include "ui/panels/maze_panel.h"
#include "ui/window/file_flows.h"
#include "ui/window/menus.h"

namespace wayfront {

void fillMazeMenu(QMenu& menu, MazePanel& maze) {
    addCommand(menu,
               {"generate",
                QObject::tr("&Generate"),
                QObject::tr("Make a new map from the Maze options"),
                {Qt::CTRL | Qt::Key_G},
                true},
               [&maze] { maze.generate(); });
    menu.addSeparator();
    for (const GeneratorInfo& generator : generatorTable()) {
        addCommand(menu,
                   {"generate-" + QString::fromUtf8(generator.name), translated(generator.label),
                    translated(generator.summary)},
                   [&maze, id = generator.id] { maze.generate(id); });
    }
}

void fillExamplesMenu(QMenu& menu, FileFlows& files) {
    for (const Example& example : exampleTable()) {
        addCommand(menu, {QString("example-") + example.name, translated(example.title)},
                   [&files, &example] { files.openExample(example); });
    }
}

} // namespace wayfront
