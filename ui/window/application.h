#pragma once

#include <QApplication>

namespace wayfront {

/// What holds for every event, whichever widget gets it.
class Application : public QApplication {
    Q_OBJECT

public:
    using QApplication::QApplication;

    bool notify(QObject* receiver, QEvent* event) override;

Q_SIGNALS:
    /// The handling of an event was given up part way.
    void ranOutOfMemory();
};

} // namespace wayfront
