#pragma once

#include "ui/playback/selection.h"
#include "ui/playback/stages.h"

#include <QStatusBar>

class QLabel;
class QProgressBar;

namespace wayfront {

class ElidedLabel;

/// The legend, the result or the work under way, and the cell under the pointer.
class StatusBar : public QStatusBar {
    Q_OBJECT

public:
    StatusBar(const Activity& activity, const Stages& stages, const Director& director,
              const Selection& selection);

private:
    void showResult();
    void showCell();
    void showWork();

    const Activity* activity_;
    const Stages* stages_;
    const Director* director_;
    const Selection* selection_;
    ElidedLabel* result_;
    QLabel* cell_;
    QWidget* work_;
    QProgressBar* progress_;
    QTimer workTimer_;
};

} // namespace wayfront
