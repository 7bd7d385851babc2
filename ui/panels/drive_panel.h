#pragma once

#include "ui/workbench.h"

#include <QWidget>

namespace wayfront {

/// What steers the robot, and what it can see.
class DrivePanel : public QWidget {
    Q_OBJECT

public:
    explicit DrivePanel(Workbench& bench);
};

} // namespace wayfront
