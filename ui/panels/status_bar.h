#pragma once

#include "ui/workbench.h"

#include <QStatusBar>

class QLabel;
class QProgressBar;

namespace wayfront {

class ElidedLabel;

/// The legend, the result or the work under way, and the cell under the pointer.
class StatusBar : public QStatusBar {
    Q_OBJECT

public:
    explicit StatusBar(Workbench& bench);

private:
    void showResult();
    void showCell();
    void showWork();

    Workbench* bench_;
    ElidedLabel* result_;
    QLabel* cell_;
    QWidget* work_;
    QProgressBar* progress_;
    QTimer workTimer_;
};

} // namespace wayfront
