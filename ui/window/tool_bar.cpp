#include "ui/widgets/controls.h"
#include "ui/window/menus.h"

#include <QMainWindow>
#include <QToolBar>

namespace wayfront {
namespace {

QAction* addButton(QToolBar& bar, const QString& name, Qt::ToolButtonStyle style = Qt::ToolButtonIconOnly) {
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

void addMainToolBar(QMainWindow& window, const Document& document, Toolbox& tools, const ModeSwitch& modes,
                    const QList<QAction*>& toggles) {
    QToolBar& bar = *window.addToolBar(QObject::tr("Toolbar"));
    bar.setObjectName("toolbar");
    bar.setMovable(false);
    bar.setIconSize({22, 22});
    for (const char* name : {"open", "save", "undo", "redo", "fit"}) {
        addButton(bar, name);
    }
    bar.addSeparator();
    for (const char* name : {"wall", "eraser", "terrain", "line", "box", "fill", "stair", "start", "goal"}) {
        const auto* action = window.findChild<QAction*>(name);
        const auto follow = [action, slot = addButton(bar, name)] { slot->setVisible(action->isVisible()); };
        QObject::connect(action, &QAction::changed, &bar, follow);
        follow();
    }
    for (const char* name : {"via", "unknown", "filled-box"}) {
        const auto follow = [&document, slot = addButton(bar, name)] {
            slot->setVisible(document.map().frame.has_value());
        };
        QObject::connect(&document, &Document::mapChanged, &bar, follow);
        follow();
    }
    std::set<QString> ownTools;
    for (const Mode& mode : modes.table()) {
        ownTools.insert_range(mode.tools);
    }
    for (const QString& name : ownTools) {
        modes.follow(bar, [name, slot = addButton(bar, name)](const Mode& mode) {
            slot->setVisible(mode.tools.contains(name));
        });
    }
    addButton(bar, "inspect");
    addToolSettings(bar, tools);
    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar.addWidget(gap);
    QStringList worded{"generate", "solve"};
    for (const Mode& mode : modes.table()) {
        if (mode.button != nullptr && mode.isInToolBar) {
            worded << mode.button().name;
        }
    }
    for (const QAction* toggle : toggles) {
        if (!toggle->icon().isNull()) {
            worded << toggle->objectName();
        }
    }
    for (const QString& name : worded) {
        addButton(bar, name, Qt::ToolButtonTextBesideIcon);
    }
}

} // namespace wayfront
