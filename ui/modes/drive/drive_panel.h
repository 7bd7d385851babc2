#pragma once

#include "ui/modes/drive/drive_runner.h"

#include <QWidget>

namespace wayfront {

/// What steers the robot, and what it can see.
class DrivePanel : public QWidget {
    Q_OBJECT

public:
    DrivePanel(Document& document, DriveRunner& drives);
};

} // namespace wayfront
