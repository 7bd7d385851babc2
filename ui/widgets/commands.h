#pragma once

#include <QAction>
#include <QMenu>

#include <functional>

namespace wayfront {

struct Command {
    QString name; ///< The action's object name.
    QString text;
    QString tip{};
    QList<QKeySequence> keys{};
    bool hasIcon = false; ///< Whose id is the name.
};

/// Its text, without a mnemonic or an ellipsis.
QString plainName(const QAction& action);

QAction* addCommand(QMenu& menu, const Command& command, const std::function<void()>& act);

/// One of a group, of which exactly one is ticked.
QAction* addOption(QMenu& menu, QActionGroup& group, const Command& command, bool ticked,
                   const std::function<void()>& act);

} // namespace wayfront
