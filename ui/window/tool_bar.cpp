#include "ui/widgets/controls.h"
#include "ui/window/commands.h"

#include <QMainWindow>
#include <QToolBar>

namespace wayfront {
namespace {

QAction* addButton(QToolBar& bar, const char* name, Qt::ToolButtonStyle style = Qt::ToolButtonIconOnly) {
    auto* action = bar.window()->findChild<QAction*>(name);
    QToolButton* button = buttonFor(action, style);
    button->setIconSize(bar.iconSize());
    return bar.addWidget(button);
}

void addToolSettings(QToolBar& bar, Toolbox& tools) {
    QSpinBox* size = described(spinBox(1, Toolbox::kMaxSize), QObject::tr("Brush size"),
                               QObject::tr("The width of brushes, lines and boxes, in cells"));
    size->setPrefix(QObject::tr("size "));
    QSpinBox* cost = described(spinBox<QSpinBox, int>(kFloor, kMaxCost), QObject::tr("Terrain cost"),
                               QObject::tr("What it costs to enter the cells that you paint"));
    cost->setPrefix(QObject::tr("cost "));
    QAction* sizeSlot = bar.addWidget(size);
    QAction* costSlot = bar.addWidget(cost);
    QObject::connect(size, &QSpinBox::valueChanged, &tools, &Toolbox::setSize);
    QObject::connect(cost, &QSpinBox::valueChanged, &tools, &Toolbox::setCost);
    const auto follow = [&tools, size, cost, sizeSlot, costSlot] {
        setQuietly(size, tools.size());
        setQuietly(cost, tools.cost());
        sizeSlot->setVisible(tools.kind() <= ToolKind::Box);
        costSlot->setVisible(tools.kind() <= ToolKind::Fill && tools.ink() == ToolKind::Terrain);
    };
    QObject::connect(&tools, &Toolbox::changed, &bar, follow);
    follow();
}

} // namespace

void addMainToolBar(QMainWindow& window, Workbench& bench) {
    QToolBar& bar = *window.addToolBar(QObject::tr("Toolbar"));
    bar.setObjectName("toolbar");
    bar.setMovable(false);
    bar.setIconSize({22, 22});
    for (const char* name : {"open", "save", "undo", "redo", "fit"}) {
        addButton(bar, name);
    }
    bar.addSeparator();
    for (const char* name : {"wall", "eraser", "terrain", "line", "box", "fill", "start", "goal"}) {
        addButton(bar, name);
    }
    for (const char* name : {"patrol", "wanderer"}) {
        const auto follow = [&document = bench.document, slot = addButton(bar, name)] {
            slot->setVisible(document.setup().driving);
        };
        QObject::connect(&bench.document, &Document::setupChanged, &bar, follow);
        follow();
    }
    addButton(bar, "inspect");
    addToolSettings(bar, bench.tools);
    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar.addWidget(gap);
    for (const char* name : {"generate", "solve", "compare", "drive", "explain"}) {
        addButton(bar, name, Qt::ToolButtonTextBesideIcon);
    }
}

} // namespace wayfront
