#pragma once

#include "ui/workbench.h"

#include <QWidget>

class QComboBox;
class QDoubleSpinBox;

class QTabBar;
class QToolButton;

namespace wayfront {

class HintLabel;

/// The planner and options of the pane in the spotlight, and while comparing, the panes themselves.
class SearchPanel : public QWidget {
    Q_OBJECT

public:
    explicit SearchPanel(Workbench& bench);

private:
    void addPaneRow();
    void addPane();
    void read();
    void showPanes();
    void showOptions();

    Workbench* bench_;
    QWidget* paneRow_;
    QTabBar* panes_;
    QToolButton* add_;
    QToolButton* remove_;
    QComboBox* algorithm_;
    HintLabel* guarantee_;
    QComboBox* heuristic_;
    QDoubleSpinBox* weight_;
    QDoubleSpinBox* dynamicWeight_;
    QComboBox* queue_;
};

} // namespace wayfront
