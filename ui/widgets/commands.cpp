#include "ui/widgets/commands.h"

#include "ui/widgets/icons.h"

#include <QActionGroup>
#include <QRegularExpression>

namespace wayfront {

QString plainName(const QAction& action) {
    // Chinese gives a mnemonic in brackets.
    return action.iconText().remove(QRegularExpression("\\([A-Z]\\)|…"));
}

QAction* addCommand(QMenu& menu, const Command& command, const std::function<void()>& act) {
    QAction* action = menu.addAction(command.text);
    action->setObjectName(command.name);
    action->setShortcuts(command.keys);
    if (command.hasIcon) {
        action->setIcon(iconNamed(command.name));
    }
    action->setIconText(plainName(*action));
    const QString tip = command.tip.isEmpty() ? action->iconText() : command.tip;
    action->setToolTip(command.keys.isEmpty()
                           ? tip
                           : tip + " (" + action->shortcut().toString(QKeySequence::NativeText) + ")");
    menu.setToolTipsVisible(true);
    QObject::connect(action, &QAction::triggered, action, act);
    return action;
}

QAction* addOption(QMenu& menu, QActionGroup& group, const Command& command, bool ticked,
                   const std::function<void()>& act) {
    QAction* action = group.addAction(addCommand(menu, command, act));
    action->setCheckable(true);
    action->setChecked(ticked);
    return action;
}

} // namespace wayfront
