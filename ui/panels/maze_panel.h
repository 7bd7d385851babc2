#pragma once

#include "ui/workbench.h"

#include <QWidget>

class QComboBox;
class QCheckBox;
class QFormLayout;
class QLineEdit;
class QSpinBox;

namespace wayfront {

/// The options of the next generated map.
class MazePanel : public QWidget {
    Q_OBJECT

public:
    explicit MazePanel(Workbench& bench);

    /// With a new seed, unless the user has typed one or asked to keep it.
    void generate();

private:
    void read();
    /// Rounds the size as the generator will, and shows the options.
    void settle();
    void showOptions();

    Workbench* bench_;
    QFormLayout* form_;
    QComboBox* generator_;
    QSpinBox* columns_;
    QSpinBox* rows_;
    QSpinBox* density_;
    QSpinBox* loops_;
    QLineEdit* seed_;
    QCheckBox* keepSeed_;
};

} // namespace wayfront
