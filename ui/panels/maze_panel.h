#pragma once

#include "ui/playback/director.h"

#include <QWidget>

class QComboBox;
class QCheckBox;
class QFormLayout;
class QLineEdit;
class QSpinBox;

namespace wayfront {

/// What Generate makes next.
struct MazePlan {
    MazeOptions options;
    bool keepsSeed = false;
};

/// The options of the next generated map.
class MazePanel : public QWidget {
    Q_OBJECT

public:
    MazePanel(MazePlan& plan, Director& director);

    /// With a new seed, unless the user has typed one or asked to keep it.
    void generate(std::optional<Generator> kind = {});

private:
    void read();
    /// Rounds the size as the generator will, and shows the options.
    void roundSize();
    void showOptions();

    MazePlan* plan_;
    Director* director_;
    QFormLayout* form_;
    QComboBox* generator_;
    QSpinBox* columns_;
    QSpinBox* rows_;
    QSpinBox* levels_;
    QSpinBox* density_;
    QSpinBox* loops_;
    QLineEdit* seed_;
    QCheckBox* keepSeed_;
};

} // namespace wayfront
