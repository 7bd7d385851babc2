#include "ui/window/application.h"

#include <QComboBox>

#include <new>

namespace wayfront {

bool Application::notify(QObject* receiver, QEvent* event) {
    // In an open drop-down, Esc closes it and letters pick an item: they are not shortcuts.
    if (event->type() == QEvent::ShortcutOverride && activePopupWidget() != nullptr &&
        qobject_cast<QComboBox*>(activePopupWidget()->parentWidget()) != nullptr) {
        event->accept();
        return true;
    }
    try {
        return QApplication::notify(receiver, event);
    } catch (const std::bad_alloc&) {
        Q_EMIT ranOutOfMemory();
        return true;
    }
}

} // namespace wayfront
